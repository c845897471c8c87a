// SPDX-License-Identifier: MIT

import { useSignal } from "@preact/signals";
import type { Diagnostic } from "amazons";
import { useEffect } from "preact/hooks";
import { Button, Dialog } from "../controls";
import { isShaded } from "../state/analysis";
import { bottom, game, isAmazons, node, record } from "../state/session";
import { makeLink } from "../stored/link";
import { knownTag, sentence } from "../words";

const MOST_NAME_LETTERS = 30;

function picture(): string {
  return game.value.svg({
    bottom: bottom.value,
    arrows: node.value.arrows,
    territory: isShaded.value ? "queen" : undefined,
  });
}

/** The game's PGN, and what that leaves out. SGF holds everything. */
function pgn(): { text: string; losses: string[] } {
  const losses: string[] = [];
  const onWarning = ({ message }: Diagnostic) => losses.push(sentence(message));
  return { text: record.value.write("pgn", { onWarning }), losses };
}

const sgf = () => record.value.write("sgf");

const FILES = [
  { label: "PGN", extension: "pgn", type: "application/x-chess-pgn", write: () => pgn().text },
  { label: "SGF", extension: "sgf", type: "application/x-go-sgf", write: sgf },
  { label: "Picture", extension: "svg", type: "image/svg+xml", write: picture },
];

/** Such as "Ann-vs-Bo-amazons-2026-01-02". A game with no date gets the day and time of saving. */
function fileName(): string {
  const tag = (name: string) => knownTag(record.value, name)?.slice(0, MOST_NAME_LETTERS);
  const players = [tag("White"), tag("Black")].filter(Boolean).join(" vs ");
  const date = tag("Date") ?? new Date().toLocaleString("sv");
  const words = `${players} ${game.value.variant()} ${date}`.match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words ?? []).join("-");
}

function download({ extension, type, write }: (typeof FILES)[number]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([write()], { type }));
  link.download = `${fileName()}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface CopyableProps {
  label: string;
  text: string;
  report: (outcome: string) => void;
}

function Copyable({ label, text, report }: CopyableProps) {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      report(`The ${label === "Link" ? "link" : label} is copied.`);
    } catch {
      report("The browser does not let the page copy. Select the text, and copy it yourself.");
    }
  }
  return (
    <div class="row">
      <label>
        {label}
        <textarea
          readOnly
          rows={label === "PGN" ? 4 : 1}
          wrap="off"
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Button aria-label={`Copy the ${label}`} onClick={copy}>
        Copy
      </Button>
    </div>
  );
}

export function Save() {
  const link = useSignal("");
  const outcome = useSignal("");
  const report = (text: string) => (outcome.value = text);
  const shown = node.value;
  const { text, losses } = pgn();
  useEffect(() => {
    makeLink().then(
      (made) => (link.value = made),
      (error) => report(sentence(error)),
    );
  }, [shown]);
  return (
    <Dialog title="Save">
      <div class="row actions">
        {FILES.filter(({ label }) => label !== "SGF" || isAmazons.value).map((file) => (
          <Button key={file.label} class="primary" onClick={() => download(file)}>
            {file.label} file
          </Button>
        ))}
      </div>
      <Copyable label="Link" text={link.value} report={report} />
      <Copyable label="FEN" text={game.value.fen()} report={report} />
      <Copyable label="PGN" text={text} report={report} />
      {losses.length > 0 && <p role="note">{losses.join(" ")}</p>}
      <p role="status">
        {outcome.value || "The link holds the whole game, with its variations and comments."}
      </p>
    </Dialog>
  );
}
