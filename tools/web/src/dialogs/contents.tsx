// SPDX-License-Identifier: MIT
// The games of a file to choose among, and its faults by line.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import {
  type Fault,
  type ListedGame,
  type Listing,
  openListed,
  readSource,
} from "../state/reading";
import { counted, playerName, variantName } from "../words";
import { EncodingField } from "./encoding-field";
import { VariantField } from "./variant-field";

const MOST_SHOWN = 200;

function titleOf({ number, record }: ListedGame): string {
  const { Event, Date: date } = record.tags();
  const details = [Event, date, record.result(), variantName(record.variant())].filter(
    (detail) => detail && /\w/.test(detail),
  );
  return `${number}. ${playerName(record, "w")} – ${playerName(record, "b")}, ${details.join(", ")}`;
}

function Faults({ faults }: { faults: Fault[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
    <ul class="faults" aria-label="Errors and warnings" tabIndex={0}>
      {faults.slice(0, MOST_SHOWN).map(({ kind, line, message }, index) => (
        <li key={index}>
          <b class={kind.toLowerCase()}>{line ? `${kind} on line ${line}` : kind}:</b> {message}
        </li>
      ))}
      {faults.length > MOST_SHOWN && <li>There are {faults.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}

function Games({ games }: { games: ListedGame[] }) {
  const filter = useSignal("");
  const titled = useMemo(() => games.map((game) => ({ game, title: titleOf(game) })), [games]);
  const found = titled.filter(({ title }) =>
    title.toLowerCase().includes(filter.value.toLowerCase()),
  );
  return (
    <>
      {games.length > 10 && (
        <input
          type="search"
          aria-label="Find a game"
          placeholder="Find by name, event or number"
          onInput={(event) => (filter.value = event.currentTarget.value)}
        />
      )}
      <ul class="games" aria-label="Games">
        {found.slice(0, MOST_SHOWN).map(({ game, title }) => (
          <li key={game.number}>
            <button type="button" onClick={() => openListed(game)}>
              {game.isPartial && <b class="error">Up to its error: </b>}
              {title}
            </button>
          </li>
        ))}
        {found.length > MOST_SHOWN && (
          <li>There are {found.length - MOST_SHOWN} more: narrow the search.</li>
        )}
      </ul>
    </>
  );
}

export function Contents({ source, variant, encoding, games, faults, isFinished }: Listing) {
  const name = typeof source === "string" ? "The text" : source.name;
  if (!isFinished) return <p>Reading…</p>;
  const isInDoubt = variant || games.some(({ record }) => record.isVariantGuessed());
  return (
    <div class="fields">
      <h3>
        <bdi>{name}</bdi>:{" "}
        {games.length > 0 ? `${counted(games.length, "game")} to open` : "nothing to open"}
      </h3>
      {faults.length > 0 && <Faults faults={faults} />}
      {typeof source !== "string" && (
        <EncodingField
          encoding={encoding ?? ""}
          onChange={(chosen) => readSource(source, { variant, encoding: chosen || undefined })}
        />
      )}
      {isInDoubt && (
        <VariantField
          variant={variant ?? ""}
          none="As guessed from the moves"
          onChange={(chosen) => readSource(source, { variant: chosen || undefined, encoding })}
        />
      )}
      {games.length > 0 && <Games games={games} />}
    </div>
  );
}
