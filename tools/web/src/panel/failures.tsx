// SPDX-License-Identifier: MIT
// What has gone wrong and stays wrong. Unlike a message, it is shown until it is mended.
import { engineFailure } from "../state/jobs";
import { flush, isStorageRefused } from "../stored/game-list";

const REFUSED =
  "The browser will not store your games. Save them before you leave, or delete some in Open.";

function Failure({ text, retry }: { text: string; retry: () => void }) {
  return (
    <div class="row failure" role="alert">
      <p>{text}</p>
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}

export function Failures() {
  const engine = engineFailure.value;
  return (
    <>
      {isStorageRefused.value && <Failure text={REFUSED} retry={flush} />}
      {engine && <Failure text={`The engine has failed. ${engine.cause}`} retry={engine.retry} />}
    </>
  );
}
