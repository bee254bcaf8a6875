import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** Starts a program whose first line is a URL. It is stopped at the end of the test. */
export async function start(context, program, ...words) {
  const child = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "close");
  const lines = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line));
  const stop = async () => {
    child.kill("SIGTERM");
    return (await ended)[0];
  };
  context.after(stop);
  await until(() => lines.length > 0 || child.exitCode !== null);
  return { url: lines[0], lines, stop };
}

export const inspect = (context, ...words) => start(context, process.env.BOUGH_COMMAND, "inspect", ...words);
export const game = (context, ...words) => start(context, process.env.BOUGH_GAME, ...words);

/** Tries until the check neither throws nor returns false. The deadline only keeps a failure from hanging. */
export async function until(check) {
  for (const deadline = Date.now() + 90_000; ; await sleep(20)) {
    try {
      if ((await check()) !== false) return;
      if (Date.now() > deadline) throw new Error(`this never came true: ${check}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
