#include "window/picture.hpp"

#include <bough/game.hpp>

#include <GL/gl.h>
#include <SDL.h>

namespace {

using namespace pictures;
using testing::ElementsAre;
using testing::HasSubstr;

class GamePicture : public Picture {
protected:
    GamePicture() { four_colours(); }

    template <class T>
    Ref<T> put(T component, glm::vec2 place = {0, 0}) {
        return scene.root()
            .create_child()
            .add<Transform>(glm::vec3{place, 0})
            .node()
            .add(std::move(component));
    }

    /// The box around all that is not the background: its left, top, right and bottom.
    glm::ivec4 inked() const {
        glm::ivec4 box{100, 100, -1, -1};
        for (int pixel = 0; pixel < 10'000; ++pixel) {
            const glm::ivec2 place{pixel % 100, pixel / 100};
            if (at(place.x, place.y) != background)
                box = {glm::min(glm::ivec2{box}, place), glm::max(glm::ivec2{box.z, box.w}, place)};
        }
        return box;
    }

    /// Runs a game's window. `frame` is called in each with its number, until it returns true.
    void play(const std::function<bool(int, const Input&)>& frame) {
        int number = 0;
        bool is_over = false;
        const auto step = [&] { is_over = frame(number++, *scene.resource<const Input>()); };
        show_window({.from = scene.root(),
                     .step = step,
                     .frames = 2000,
                     .width = 100,
                     .height = 100,
                     .camera = camera},
                    {.viewer_controls = false, .is_over = [&](const Scene& /*scene*/) { return is_over; }});
        EXPECT_TRUE(is_over);
    }
};

TEST_F(GamePicture, ASpriteShowsItsImageOrOneFrameOfItFlippedAsAsked) {
    put(Sprite{.image = "four.png", .size = {4, 4}}, {-2.5F, 2.5F});
    put(Sprite{.image = "four.png", .size = {4, 4}, .flip_x = true}, {2.5F, 2.5F});
    put(Sprite{.image = "four.png", .size = {4, 4}, .flip_y = true}, {-2.5F, -2.5F});
    for (int frame = 0; frame < 4; ++frame)
        put(Sprite{.image = "four.png", .frame_size = {1, 1}, .frame = frame + 5}, {1 + frame, -2});
    put(Sprite{.image = "four.png", .offset = {2, -4}, .corner = {0, 1}, .tint = {1, 0, 0, 1}});

    take(camera);

    EXPECT_THAT(quarters(25, 25, 10), ElementsAre(red, green, blue, white));
    EXPECT_THAT(quarters(75, 25, 10), ElementsAre(green, red, white, blue));
    EXPECT_THAT(quarters(25, 75, 10), ElementsAre(blue, white, red, green));
    EXPECT_THAT((std::array{at(60, 70), at(70, 70), at(80, 70), at(90, 70)}),
                ElementsAre(green, blue, white, red));
    EXPECT_THAT((std::array{at(67, 90), at(73, 90)}), ElementsAre(0, red));
}

TEST_F(GamePicture, SpritesGoByTheirOrderAndTheyAndBlendedMeshesShowOverAMap) {
    put(Sprite{.size = {0.4F, 0.4F}, .tint = {1, 1, 0, 1}, .order = 2}, {0.25F, -0.25F});
    put(Sprite{.size = {0.8F, 0.8F}, .tint = {0, 1, 1, 1}}, {0.4F, -0.4F});
    put(Sprite{.size = {9, 9}, .tint = {1, 0, 1, 1}, .order = -1});
    for (const glm::vec3 place : {glm::vec3{3.6F, 1.6F, 0}, glm::vec3{-1.6F, -3.6F, -1}})
        add_square(place, {0, 0, 0, 1}).get<Material>()->alpha_mode = AlphaMode::blend;

    show_map("four.png", "1,1,1,0");

    EXPECT_EQ(at(12, 12), 0xffff00U);
    EXPECT_EQ(at(35, 35), 0x00ffffU);
    EXPECT_EQ(at(75 + 10, 75 + 10), 0xff00ffU);
    EXPECT_EQ(at(60, 10), red);
    EXPECT_EQ(at(90, 10), 0U);
    EXPECT_EQ(at(10, 90), blue);
}

TEST_F(GamePicture, TwentyThousandSpritesOfOneImageTakeOneDrawCall) {
    for (int i = 0; i < 20'000; ++i) {
        const Sprite sprite{
            .image = "four.png", .size = glm::vec2{0.1F}, .frame_size = {1, 1}, .frame = i, .order = i % 7};
        put(sprite, glm::vec2{i % 100, i / 200} / 10.0F - 4.95F).node().add(Collider::circle(1));
    }
    std::size_t calls = 0;

    take(camera, {.draw = [&](Node from, RenderSystem& renderer) {
             traverse(from, renderer);
             calls = renderer.draw_calls();
         }});

    EXPECT_EQ(calls, 1U);
    EXPECT_NE(at(99, 0), background);
}

TEST_F(GamePicture, TextIsPlacedByItsAnchorAndEachCharacterHasItsOwnShape) {
    const auto text = put(Text{.text = "é", .size = 4, .anchor = {0, 0}, .colour = {1, 0, 0, 1}});
    std::set<std::vector<unsigned char>> pictures;
    for (const char* letter : {"é", "e", "Ж", "?", "★"}) {
        text->text = letter;
        take(camera);
        pictures.insert(pixels);
        EXPECT_GE(std::min(inked().x, inked().y), 50) << letter;
    }
    EXPECT_EQ(pictures.size(), 5U);
    EXPECT_EQ(at(68, 76), red);

    *text = {.text = "Hi\r\nthere", .size = 2};
    take(camera);
    EXPECT_NEAR(inked().x + inked().z, 100, 4);
    EXPECT_NEAR(inked().w - inked().y, 39, 4);
    EXPECT_EQ(warnings, "");
}

TEST_F(GamePicture, WhatIsOnScreenStaysThereWhereverTheCameraIs) {
    camera.get<Transform>()->translation.x = 1000;
    const Node panel = put(OnScreen{{1, 1}}, {-0.2F, 0}).node();
    put(Sprite{.size = {0.2F, 0.1F}}, {0, 0.1F}).node().set_parent(panel);

    take(camera);

    EXPECT_EQ(inked(), glm::ivec4(70, 85, 89, 94));
}

TEST_F(GamePicture, ABadFontOrImageIsAWarningAndSomethingStandsIn) {
    put(Text{.text = "A\xff", .size = 3, .font = "four.png"}, {0, 3});
    put(Sprite{.image = "absent.png", .tint = {0, 1, 0, 1}});
    put(Text{.text = std::string(100'000, 'W'), .size = 1e5F}, {0, -1e6F});

    take(camera);

    EXPECT_THAT(warnings, HasSubstr(R"("four.png" is no font)"));
    EXPECT_THAT(warnings, HasSubstr("absent.png"));
    EXPECT_EQ(at(50, 50), green);
    EXPECT_LT(inked().y, 30);
}

TEST_F(GamePicture, GuidesCanBeLeftOutAndAPolygonIsOneOfThem) {
    put(Collider::polygon({{0, 0}, {4, 0}, {0, 4}}));
    scene.root().create_child().add<Transform>();

    take(camera);
    EXPECT_NE(at(60, 40), background);
    EXPECT_EQ(at(85, 15), background);

    take(camera, {.shows_guides = false});
    EXPECT_EQ(inked().z, -1);
}

TEST_F(GamePicture, ARendererOfTheUsersOwnDrawsInPlaceOfTheWindows) {
    struct Flood : Visitor<Flood, const Sprite> {
        static void apply(const Sprite& sprite) {
            glClearColor(sprite.tint.r, sprite.tint.g, sprite.tint.b, 1);
            glClear(GL_COLOR_BUFFER_BIT);
        }
    };
    put(Sprite{.tint = {0, 0, 1, 1}});

    take(camera, {.draw = [](Node from, RenderSystem& /*renderer*/) { traverse(from, Flood{}); }});

    EXPECT_THAT(quarters(50, 50, 45), testing::Each(blue));
}

TEST_F(GamePicture, KeysAndTheMouseArriveAsAResourceAndTheViewerTakesNone) {
    const auto send_key = [](SDL_EventType type, SDL_Scancode key) {
        SDL_Event event{.key = {}};
        event.type = type;
        event.key.keysym.scancode = key;
        event.key.keysym.sym = SDL_GetKeyFromScancode(key);
        SDL_PushEvent(&event);
    };
    Input seen;
    int presses = 0;

    play([&](int frame, const Input& input) {
        if (frame == 0) {
            send_key(SDL_KEYDOWN, SDL_SCANCODE_P);
            send_key(SDL_KEYDOWN, SDL_SCANCODE_ESCAPE);
            send_key(SDL_KEYUP, SDL_SCANCODE_ESCAPE);
            SDL_Event click{.button = {}};
            click.type = SDL_MOUSEBUTTONDOWN;
            click.button.button = SDL_BUTTON_RIGHT;
            click.button.x = 75;
            click.button.y = 10;
            SDL_PushEvent(&click);
        }
        if (input.keys.pressed.contains("P") && ++presses == 1) seen = input;
        return input.keys.held.contains("P") && input.keys.pressed.empty();
    });

    EXPECT_EQ(presses, 1);
    EXPECT_EQ(seen.keys, (Keyboard{{"P"}, {"Escape", "P"}, {"Escape"}}));
    EXPECT_THAT(seen.mouse.buttons.pressed, ElementsAre("Right"));
    EXPECT_LT(glm::distance(seen.mouse.in_world, {2.5F, 4}), 1e-4F);
    EXPECT_LT(glm::distance(seen.mouse.on_screen, {0.75F, 0.1F}), 1e-6F);
}

TEST_F(GamePicture, AGamepadIsFoundAndLetsGoOfItsButtonsWhenItIsPulledOut) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    int device = -1;
    SDL_Joystick* stick = nullptr;
    Gamepad seen;

    play([&](int frame, const Input& input) {
        if (frame == 0) device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        if (input.gamepad.connected && stick == nullptr) {
            stick = SDL_JoystickOpen(device);
            SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, -32767);
            SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_RIGHTX, 3000);
            SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
        }
        if (input.gamepad.buttons.pressed.contains("a")) {
            seen = input.gamepad;
            SDL_JoystickDetachVirtual(device);
        }
        return !input.gamepad.connected && input.gamepad.buttons.released.contains("a");
    });

    EXPECT_EQ(seen.left_stick, glm::vec2(0, 1));
    EXPECT_EQ(seen.right_stick, glm::vec2(0, 0));
}

}  // namespace
