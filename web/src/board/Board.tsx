import { Plus, SearchX, Upload } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../api/client";
import { useShortcuts } from "../keys/shortcuts";
import { useTitle } from "../shell/title";
import { Button } from "../ui/Button";
import { Await, Empty, Loading } from "../ui/states";
import { Tabs } from "../ui/Tabs";
import { useArrivals } from "./arrivals";
import styles from "./Board.module.css";
import { useBoard, type BoardQuery } from "./cards";
import { Columns } from "./Columns";
import { FilterBar } from "./FilterBar";
import { useFilters, type View } from "./filters";
import { Intake } from "./Intake";
import { useBoardKeys } from "./keyboard";
import { DeadLetters, Exceptions, MyTasks } from "./lists";
import { Moves } from "./Moves";
import type { Source } from "./sources";

const LISTED = 100;
const FIRST_QUEUE = "rights_uncertainty";

export function Board() {
  const filters = useFilters();
  const { view, queue = FIRST_QUEUE } = filters;
  const ofView: Record<View, BoardQuery> = {
    board: {},
    mine: { mine: true, limit: LISTED },
    exceptions: { queue, limit: LISTED },
    "dead-letters": { dead_letters: true, limit: LISTED },
  };
  const query = { ...filters.query, ...ofView[view] };
  const board = useBoard(query);
  const tallies = board.data?.tallies;
  const queues = Object.entries(tallies?.queues ?? {});
  // While a filter changes the cards stay, but one view's cards never show in another.
  const subject = view === "exceptions" ? queue : view;
  const [loaded, setLoaded] = useState(subject);
  if (board.data && !board.isPlaceholderData && loaded !== subject) setLoaded(subject);

  const [sources, setSources] = useState<Source[] | null>(null);
  const hovering = useArrivals((more) => {
    if (sources || !document.querySelector("dialog[open]")) {
      setSources([...new Set([...(sources ?? []), ...more])]);
    }
  });
  const begin = () => setSources([]);
  const show = (name: View) =>
    filters.set({
      view: name === "board" ? "" : name,
      queue: name === "exceptions" ? queues.find(([, cases]) => cases)?.[0] : "",
    });
  useShortcuts("Board", [
    { keys: "n", label: "Open a case", run: begin },
    { keys: "g m", label: "Go to my tasks", run: () => show("mine") },
    { keys: "g e", label: "Go to the exceptions", run: () => show("exceptions") },
    { keys: "g d", label: "Go to the dead letters", run: () => show("dead-letters") },
  ]);
  useTitle("Board");

  return (
    <div className={styles.board} data-view={view}>
      <h1 className="unseen">Board</h1>
      <Tabs
        label="Views"
        current={view}
        onChange={show}
        tabs={[
          { name: "board", title: "All cases", count: tallies?.cases },
          { name: "mine", title: "My tasks", count: tallies?.mine },
          { name: "exceptions", title: "Exceptions", count: tallies?.exceptions },
          { name: "dead-letters", title: "Dead letters", count: tallies?.dead_letters },
        ]}
        aside={
          <Button kind="primary" icon={Plus} keys="n" onClick={begin}>
            Open a case
          </Button>
        }
      >
        <FilterBar board={board.data} />
        <div className={styles.view}>
          <Await query={board} what="the board">
            {(data) => (
              <Moves plans={data.plans}>
                <Keyboard />
                {view === "exceptions" ? (
                  <Exceptions board={data} queue={queue} loading={loaded !== subject} />
                ) : loaded !== subject ? (
                  <Loading what="the cases" />
                ) : view === "board" ? (
                  <>
                    <Columns board={data} query={query} />
                    <Vacancy board={data} begin={begin} />
                  </>
                ) : view === "mine" ? (
                  <MyTasks board={data} />
                ) : (
                  <DeadLetters board={data} />
                )}
              </Moves>
            )}
          </Await>
        </div>
      </Tabs>
      {hovering && !sources && <div className={styles.veil}>Drop to open a case for each file</div>}
      {sources && (
        <Intake
          sources={sources}
          hovering={hovering}
          onChange={setSources}
          onClose={() => setSources(null)}
        />
      )}
    </div>
  );
}

function Keyboard() {
  useBoardKeys();
  return null;
}

function Vacancy({ board, begin }: { board: Schema<"Board">; begin: () => void }) {
  if (board.columns.some((column) => column.total)) return null;
  return (
    <div className={styles.invitation}>
      {board.tallies.cases ? (
        <Empty icon={SearchX} title="No case matches">
          Loosen the filters, or clear them.
        </Empty>
      ) : (
        <Empty
          icon={Upload}
          title="No cases yet"
          action={<Button onClick={begin}>Choose a source</Button>}
        >
          Drop files anywhere on this page, or paste a URL.
        </Empty>
      )}
    </div>
  );
}
