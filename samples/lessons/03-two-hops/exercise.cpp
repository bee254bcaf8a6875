// Exercise 3: write both hops. Each visit by ChargeSystem adds 25 percent, up to 100.
#include "given.hpp"

#include <algorithm>

struct Battery : bough::Component {
    int percent = 0;

    void accept([[maybe_unused]] bough::System& system) override {
        // TODO: hop one has arrived. Start hop two.
    }
};

struct ChargeSystem : bough::Visitor<ChargeSystem, Battery> {
    void apply([[maybe_unused]] Battery& battery) {
        // TODO: hop two has arrived. Charge the battery.
    }
};
