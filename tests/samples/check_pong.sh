#!/usr/bin/env bash
# A game that is saved and resumed ends as one that is played through, and both sides score.
set -euo pipefail
bough=$1
systems=steering,movement,bouncing,goal-line,scoring,serving,sparking,aging
without_ids() { sed -E 's/"id": "#[0-9]+", //'; }

whole=$("$bough" run pong --frames 7200 --format json | without_ids)
resumed=$("$bough" run pong --frames 3000 --format json |
    "$bough" run - --system $systems --frames 4200 --format json | without_ids)
diff <(echo "$whole") <(echo "$resumed")
grep -E '"Score": \{"left": [1-9][0-9]*, "right": [1-9]' <<<"$whole"
