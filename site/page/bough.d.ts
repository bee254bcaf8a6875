// What Emscripten writes beside the page.
export interface Bough {
  ccall(name: string, returns: "string", types: "string"[], values: string[]): string;
  ccall(name: string, returns: "boolean"): boolean;
  FS: {
    mkdir(path: string): void;
    chdir(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
    unlink(path: string): void;
  };
}

export default function load(): Promise<Bough>;
