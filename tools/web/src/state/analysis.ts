// SPDX-License-Identifier: MIT
// The best lines and the exact verdict, for the position that is being studied.
import { batch, computed, effect, signal } from "@preact/signals";
import {
  type Choice,
  type Color,
  Engine,
  type Game,
  type Lead,
  leadAsync,
  type Move,
  solveAsync,
  winningMovesAsync,
} from "amazons";
import { engineFailure, runJob } from "./messages";
import { game, isAmazons, mode } from "./session";

/** A worker that is stopped may run on for a while, so a glance at a position asks little of it. */
const SLICES_IN_SECONDS = [0.25, 1, 4, 16];
const SOLVER_MEMORY = 64 * 2 ** 20;
/** Positions that are only stepped through get no search. */
const DELAY_MS = 120;

const engine = new Engine({ keepTable: true });

export const showsLines = signal(true);
export const showsTerritory = signal(false);
export const isAnalyzing = computed(() => mode.value === "study" && showsLines.value);
export const isShaded = computed(
  () => mode.value === "study" && showsTerritory.value && isAmazons.value,
);

/** What the solver has proved. It goes on to the rest once it has the winner. */
export interface Proof {
  winner: Color | null;
  lead?: Lead;
  winningMoves?: Move[] | null;
}

const found = signal<{ position: Game; lines: Choice[]; proof?: Proof } | null>(null);
const current = computed(() =>
  isAnalyzing.value && found.value?.position === game.value ? found.value : null,
);

export const lines = computed(() => current.value?.lines ?? []);
export const proof = computed(() => current.value?.proof ?? null);

/** White's chance. It keeps its value until a new position has one, so that the bar does not jump. */
export const chance = signal(0.5);

function showLines(position: Game, choices: Choice[]): void {
  if (position !== game.peek() || choices[0].depth < (lines.peek()[0]?.depth ?? 0)) return;
  batch(() => {
    engineFailure.value = null;
    found.value = { ...current.peek(), position, lines: choices };
    const { winChance } = choices[0];
    if (!proof.peek()?.winner) chance.value = position.turn() === "w" ? winChance : 1 - winChance;
  });
}

function showProof(position: Game, proved: Proof): void {
  if (position !== game.peek()) return;
  batch(() => {
    found.value = { position, lines: lines.peek(), proof: proved };
    if (proved.winner) chance.value = proved.winner === "w" ? 1 : 0;
  });
}

/** Asks whatever is still open. */
async function prove(
  position: Game,
  stop: AbortSignal,
  seconds: number,
  signal?: AbortSignal,
): Promise<void> {
  const limits = { seconds, signal, memory: SOLVER_MEMORY };
  let proved: Proof = proof.peek() ?? { winner: null };
  const add = (news: Partial<Proof>) => {
    stop.throwIfAborted();
    proved = { ...proved, ...news };
    showProof(position, proved);
  };
  if (!proved.winner) add({ winner: (await solveAsync(position, limits)).winner });
  if (!proved.winner) return;
  if (!proved.lead?.move) add({ lead: await leadAsync(position, limits) });
  if (proved.winner === position.turn() && !proved.winningMoves)
    add({ winningMoves: await winningMovesAsync(position, limits) });
}

async function analyze(position: Game, stop: AbortSignal): Promise<void> {
  const onProgress = (choices: Choice[]) => showLines(position, choices);
  for (const seconds of SLICES_IN_SECONDS) {
    // The first slice is left to end by itself, which saves starting a new worker.
    const signal = seconds > SLICES_IN_SECONDS[0] ? stop : undefined;
    stop.throwIfAborted();
    onProgress(await engine.analyzeAsync(position, { seconds, signal, onProgress }));
    stop.throwIfAborted();
    if (position.rules() === "amazons") await prove(position, stop, seconds, signal);
  }
}

export function analyzeLive(): void {
  effect(() => {
    if (!isAnalyzing.value) return;
    const position = game.value;
    const result = position.result();
    if (result !== "*") {
      chance.value = { "1-0": 1, "0-1": 0, "1/2-1/2": 0.5 }[result];
      return;
    }
    const control = new AbortController();
    const timer = setTimeout(() => {
      runJob(() => analyze(position, control.signal), control.signal);
    }, DELAY_MS);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  });
}
