// The script that the build generates for the solver's module.
declare module "solver-glue" {
  export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export class Solver {
    static with_book(bytes: Uint8Array): Solver | undefined;
    change_book(bytes: Uint8Array): void;
    answer(question: string, nodes: number): number | undefined;
  }
}
