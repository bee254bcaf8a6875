// Fails if the Khronos validator has an error or a warning for any of the files.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";

for (const file of process.argv.slice(2)) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(file)));
  if (issues.numErrors + issues.numWarnings === 0) continue;
  console.error(file, issues.messages);
  process.exitCode = 1;
}
