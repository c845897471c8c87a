// SPDX-License-Identifier: MIT
// Calling the C library. Two rules keep its memory safe from any caller:
//
// - No address leaves this package, and none is kept while the caller's code runs, as in a getter.
//   A Handle becomes an address only at the call, when all the arguments are ready.
// - A call that reports progress works on copies, which the callback cannot reach.
//
// `call` takes longer than most functions do. So the commonest are called directly, and only if
// they fail once more through `call`, for the cause.
import {
  AmazonsError,
  badArgument,
  type Diagnostic,
  type ErrorCode,
  nameOf,
  outOfMemory,
  wrongType,
} from "./errors.js";
import { amz_reason, amz_status } from "./headers.js";
import {
  bytes,
  c,
  ERROR_SIZE,
  errorAddress,
  fields,
  SCRATCH_SIZE,
  scratch,
  words,
} from "./native.js";

/** An object of the C library. */
export abstract class Handle {
  abstract address(): number;
}

/** An array or a text is copied in for the length of the call. */
type Argument = number | Handle | string | Uint8Array | Uint32Array;
export type Arguments<A> = { [I in keyof A]: A[I] extends bigint ? bigint : Argument };
/** A function that fills a buffer as snprintf does. */
type Filler<A extends unknown[]> = (...values: [...A, buffer: number, capacity: number]) => number;
export type Own = (address: number, free: (address: number) => void) => number;

export const NULL = 0;
/** The offsets in an amz_error. */
const FIELD = { reason: 4, record: 8, line: 16, column: 24, message: 48 };

/** Up to this length, a loop is faster than a call of the decoder. */
const SHORT_TEXT = 12;
const FIRST_NOT_ASCII = 0x80;
/** The most bytes of UTF-8 for each unit of a string. */
const MOST_BYTES = 3;

const constantTexts = new Map<number, string>();
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function allocated(address: number): number {
  if (address === NULL) throw outOfMemory();
  return address;
}

/** Runs `work`, and then frees all that it gave to `own`. */
export function scoped<T>(work: (own: Own) => T): T {
  const owned: Parameters<Own>[] = [];
  try {
    return work((address, free) => {
      owned.push([allocated(address), free]);
      return address;
    });
  } finally {
    for (const [address, free] of owned) free(address);
  }
}

export function cString(text: string, what: string): string {
  if (typeof text !== "string") throw wrongType(what, "a string", text);
  if (text.includes("\0")) throw badArgument(`${what} holds a NUL character`);
  return text;
}

export function optionalCString(text: string | null | undefined, what: string): Argument {
  return text === null || text === undefined ? NULL : cString(text, what);
}

export function textAt(address: number, length = bytes().indexOf(0, address) - address): string {
  const view = bytes();
  let text = "";
  while (length <= SHORT_TEXT && text.length < length) {
    const byte = view[address + text.length];
    if (byte >= FIRST_NOT_ASCII) break;
    text += String.fromCharCode(byte);
  }
  return text.length === length ? text : decoder.decode(view.subarray(address, address + length));
}

/** A text that the library never changes or frees. */
export function constantText(address: number): string {
  if (!constantTexts.has(address)) constantTexts.set(address, textAt(address));
  return constantTexts.get(address) as string;
}

function putText(text: string, address: number): number {
  const view = bytes();
  let length = 0;
  for (; length < text.length && text.charCodeAt(length) < FIRST_NOT_ASCII; length++) {
    view[address + length] = text.charCodeAt(length);
  }
  if (length < text.length) length = encoder.encodeInto(text, view.subarray(address)).written;
  view[address + length] = 0;
  return address;
}

/** Puts a text in the scratch space, or returns NULL if it may not fit. */
export function textInScratch(text: string): number {
  return MOST_BYTES * text.length < SCRATCH_SIZE ? putText(text, scratch) : NULL;
}

function diagnosticAt(address: number): Diagnostic {
  const view = fields(address);
  return {
    message: textAt(address + FIELD.message),
    reason: nameOf(amz_reason, view.getUint32(FIELD.reason, true)),
    gameNumber: view.getUint32(FIELD.record, true) || null,
    line: view.getUint32(FIELD.line, true) || null,
    column: view.getUint32(FIELD.column, true) || null,
  };
}

/** The list of amz_error that a call has put into the scratch space. */
export function warningsInScratch(count: number): Diagnostic[] {
  return Array.from({ length: count }, (_, index) => diagnosticAt(scratch + index * ERROR_SIZE));
}

/** Returns what the last call reported, if it failed, and clears it. */
export function takeError(): AmazonsError | undefined {
  const status = words()[errorAddress / 4];
  if (status === amz_status.ok) return undefined;
  words()[errorAddress / 4] = amz_status.ok;
  if (status === amz_status.memory) return outOfMemory();
  const details = diagnosticAt(errorAddress);
  return new AmazonsError(nameOf(amz_status, status) as ErrorCode, details.message, details);
}

/** Returns the address of a copy, to be freed. */
export function copyIn(data: string | Uint8Array | Uint32Array): number {
  const size = typeof data === "string" ? MOST_BYTES * data.length : data.byteLength;
  const address = allocated(c.malloc(size + 1));
  if (typeof data === "string") putText(data, address);
  else if (data instanceof Uint32Array) words().set(data, address / 4);
  else bytes().set(data, address);
  return address;
}

/** Calls a function, with an amz_error as its last argument, and throws what it reports there. */
export function call<A extends unknown[], R>(
  target: (...values: A) => R,
  ...given: Arguments<A>
): R {
  const values = given as (Argument | bigint)[];
  let copies: number[] | undefined;
  try {
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (typeof value === "number" || typeof value === "bigint") continue;
      if (value instanceof Handle) values[index] = value.address();
      else {
        values[index] = copyIn(value);
        copies ??= [];
        copies.push(values[index] as number);
      }
    }
    const result = (target as (...values: unknown[]) => R)(...values, errorAddress);
    const error = takeError();
    if (error) throw error;
    return result;
  } finally {
    if (copies) for (const copy of copies) c.free(copy);
  }
}

/** Makes a `call` for functions that fill a buffer with items of this size. */
function filling<T>(itemSize: number, read: (address: number, count: number) => T) {
  return <A extends unknown[]>(target: Filler<A>, ...given: Arguments<A>): T => {
    const fill = (buffer: number, capacity: number) =>
      call(target as (...values: number[]) => number, ...(given as Argument[]), buffer, capacity);
    const count = fill(scratch, SCRATCH_SIZE / itemSize);
    if (count < SCRATCH_SIZE / itemSize) return read(scratch, count);
    return scoped((own) => {
      const buffer = own(c.malloc((count + 1) * itemSize), c.free);
      return read(buffer, fill(buffer, count + 1));
    });
  };
}

export function wordsAt(address: number, count: number): number[] {
  const view = words();
  const first = address / 4;
  const list = new Array<number>(count);
  for (let index = 0; index < count; index++) list[index] = view[first + index];
  return list;
}

const bytesAt = (address: number, count: number) => [...bytes().subarray(address, address + count)];

export const callForText = filling(1, textAt);
export const callForBytes = filling(1, bytesAt);
export const callForWords = filling(4, wordsAt);

const forgotten = new FinalizationRegistry<() => void>((release) => release());

/** A handle that is freed on request, or else some time after it is forgotten. */
export class Owned extends Handle {
  #address: number;
  readonly #free: (address: number) => void;

  constructor(address: number, free: (address: number) => void) {
    super();
    this.#address = allocated(address);
    this.#free = free;
    forgotten.register(this, free.bind(null, address), this);
  }

  address(): number {
    if (this.#address === NULL) throw badArgument("this object has been freed");
    return this.#address;
  }

  free(): void {
    forgotten.unregister(this);
    this.#free(this.#address);
    this.#address = NULL;
  }
}
