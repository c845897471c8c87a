// SPDX-License-Identifier: MIT
import type { amz_reason, amz_status } from "./headers.js";

/** The kind of a failure, such as "illegal-move". Later releases may add more. */
export type ErrorCode = Exclude<keyof typeof amz_status, "ok" | "end">;

/** The finer cause of a failure or a warning, such as "blocked". Later releases may add more. */
export type Reason = keyof typeof amz_reason;

/** What the library says of a fault. Places count from 1, and are null where they do not apply. */
export interface Diagnostic {
  message: string;
  reason: Reason;
  gameNumber: number | null;
  line: number | null;
  column: number | null;
}

/** Bad input to the library. The call that threw it changed nothing. */
export class AmazonsError extends Error implements Diagnostic {
  override name = "AmazonsError";
  code: ErrorCode;
  reason: Reason;
  gameNumber: number | null;
  line: number | null;
  column: number | null;

  constructor(code: ErrorCode, message: string, details: Partial<Diagnostic> = {}) {
    super(message);
    this.code = code;
    this.reason = details.reason ?? "none";
    this.gameNumber = details.gameNumber ?? null;
    this.line = details.line ?? null;
    this.column = details.column ?? null;
  }
}

export function placed({ gameNumber, line, column, message }: Diagnostic): string {
  return line ? `game ${gameNumber}, line ${line}, column ${column}: ${message}` : message;
}

export function warn(warning: Diagnostic): void {
  console.warn(`amazons: ${placed(warning)}`);
}

export function badArgument(message: string): AmazonsError {
  return new AmazonsError("argument", message);
}

export function outOfMemory(): AmazonsError {
  return new AmazonsError("memory", "memory ran out; in a long loop over records, free() each one");
}
