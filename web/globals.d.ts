// The script that the build generates, which starts the first module.
declare module "main-glue" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function mount(): void;
}

// What boot.js hands to the loader.
interface Boot {
  addresses: Record<string, string>;
  isSingleFile: boolean;
  firstModule: Promise<Response>;
  earlyPresses: (() => void)[];
  stopListening: () => void;
  fail: () => void;
}

declare var noughts: Boot;
