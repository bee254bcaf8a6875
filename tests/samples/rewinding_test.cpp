// Each sample game, taken back to an earlier frame, goes on as if it had never stopped.
#include "scenes/samples.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace {

using namespace bough;

struct SampleRun {
    explicit SampleRun(const Sample& sample) {
        register_builtins(scene.registry());
        if (sample.register_types) sample.register_types(scene.registry());
        sample.build(scene);
        for (const std::string& system : sample.systems) systems.add(system);
        systems.start();
    }

    void play(int frames) {
        for (int frame = 0; frame < frames; ++frame) systems.update(1.0F / 60);
    }

    /// Later nodes get other automatic IDs, so all get the same.
    std::string state() const {
        std::string text;
        bool in_id = false;
        for (const char letter : support::saved(scene.root())) {
            in_id = letter == '#' || (in_id && letter != '"');
            if (!in_id) text += letter;
        }
        return text;
    }

    Scene scene;
    SystemManager systems{scene};
};

TEST(Samples, GoOnToTheSameBitsAfterARestoreOrARewind) {
    constexpr int frames_ahead = 150;
    for (const Sample& sample : samples::all()) {
        SampleRun straight{sample};
        SampleRun restored{sample};
        SampleRun rewound{sample};
        History history{rewound.systems};

        for (const int stretch : {0, 97, 113, 131, 149}) {
            restored.play(stretch);
            std::istringstream file{support::saved(restored.scene.root())};
            restored.play(frames_ahead);
            restore(file, restored.scene);
            restored.play(frames_ahead);
            rewound.play(stretch + frames_ahead);
            history.go_to(history.position() - frames_ahead);
            rewound.play(frames_ahead);
            straight.play(stretch + frames_ahead);

            ASSERT_EQ(restored.state(), straight.state()) << sample.name << " after " << stretch;
            ASSERT_EQ(rewound.state(), straight.state()) << sample.name << " after " << stretch;
        }
    }
}

TEST(Samples, AMinuteOfPongTakesUnderFiveMegabytesOfHistory) {
    SampleRun pong{samples::pong()};
    const History history{pong.systems};

    pong.play(3600);

    EXPECT_EQ(history.size(), 3600U);
    EXPECT_LT(history.bytes(), 5'000'000U);
}

}  // namespace
