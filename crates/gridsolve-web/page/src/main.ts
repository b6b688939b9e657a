// Puts the page together.

import { Board } from "./board/board";
import { Cells } from "./board/cells";
import { listenToKeys } from "./board/keyboard";
import { selectByPointer } from "./board/pointer";
import { Selection } from "./board/selection";
import { openDialog } from "./dialogs/open";
import { shareDialog } from "./dialogs/share";
import { byId } from "./dom";
import { loadEngines } from "./engine/engine";
import { autosave } from "./keep/autosave";
import { arrive, followHistory } from "./keep/history";
import { errorText, notify } from "./messages";
import { analyseEdits } from "./panels/analysis";
import { heading } from "./panels/heading";
import { Keypad } from "./panels/keypad";
import { playPanel } from "./panels/play";
import { setPanel } from "./panels/set";
import { understandPanel } from "./panels/understand";
import { Session } from "./session";

async function start(): Promise<void> {
  await loadEngines();
  const arrival = await arrive();
  const session = new Session(arrival.work, arrival.mode);
  // Saving comes first, as it may give the work a new id for the address to hold.
  autosave(session);
  followHistory(session, arrival);

  const selection = new Selection();
  const cells = new Cells(selection);
  const board = new Board(cells);
  let { openings } = session;
  session.subscribe(() => {
    if (openings !== session.openings) selection.set(0, []);
    openings = session.openings;
  });
  heading(session);
  playPanel(session, board);
  understandPanel(session, board);
  analyseEdits(session, board);
  const edit = setPanel(session, selection, () => cells.focus());
  selectByPointer(cells, selection);
  listenToKeys(session, cells, selection, new Keypad(session, selection, edit));
  openDialog(session);
  shareDialog(session);
  for (const part of ["main", "menu"]) byId(part).hidden = false;
}

start()
  .catch((error: unknown) => {
    notify(
      "start",
      `The page could not start. It needs a web server, and a browser with WebAssembly SIMD. ${errorText(error)}`,
    );
  })
  .finally(() => byId("loading").remove());
