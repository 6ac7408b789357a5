import type { Schema } from "./client";

/** An answer of the API that is not a success. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly problem: Partial<Schema<"Problem">>,
  ) {
    super(problem.detail ?? `The server answered with status ${status}. Try again in a moment.`);
  }

  static async of(response: Response): Promise<Refusal> {
    // A proxy's error page is not a problem document.
    return new Refusal(response.status, await response.json().catch(() => ({})));
  }
}

/** Whether someone else changed the object first. */
export const isStale = (error: unknown): boolean =>
  error instanceof Refusal && error.status === 412;

/** The conditions that a Gate lacks, if that is why it refused. */
export const unmetOf = (error: unknown): Schema<"Finding">[] =>
  (error instanceof Refusal && error.problem.unmet) || [];
