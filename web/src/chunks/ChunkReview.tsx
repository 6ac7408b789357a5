import { useQuery } from "@tanstack/react-query";
import { BadgeCheck } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Refusal } from "../api/refusal";
import { useCase } from "../case/context";
import { useFocus } from "../case/focus";
import { useComments } from "../comments/useComments";
import { useShortcuts } from "../keys/shortcuts";
import { Rows, Unloaded } from "../representation/Rows";
import { Button } from "../ui/Button";
import { Await, Empty } from "../ui/states";
import { toast } from "../ui/toasts";
import { ChunkCard } from "./ChunkCard";
import { ChunkComments, commentsOn } from "./ChunkComments";
import { ChunkDialog } from "./ChunkDialog";
import { useCursor } from "./cursor";
import { useDeeds } from "./deeds";
import { useAtHand, useWholeAction } from "./next";
import styles from "./plan.module.css";
import { PlanBar } from "./PlanBar";
import { setView, statesOf, usePlan, useView, WINDOW, chunksAround, type Filter } from "./reads";
import { amount, DEEDS, type Chunk, type Deed, type Plan } from "./wording";

export function ChunkReview() {
  const caseId = useCase().case.case_id;
  const { filter, offer } = useView(caseId);
  const plan = usePlan(offer);
  const isWithdrawn = offer && plan.error instanceof Refusal && plan.error.status === 404;
  useEffect(() => {
    if (isWithdrawn) setView(caseId, { offer: undefined });
  }, [isWithdrawn, caseId]);
  return (
    <Await query={plan} what="the chunk plan">
      {(found) => <Review plan={found} filter={filter} />}
    </Await>
  );
}

function Review({ plan, filter }: { plan: Plan; filter: Filter }) {
  const total = filter === "all" ? plan.total : amount(plan, ...statesOf(filter));
  const [cursor, deeds, whole] = [
    useCursor(plan, filter, total),
    useDeeds(plan),
    useWholeAction(plan),
  ];
  const [[focus], comments] = [useFocus(), useComments().data];
  const root = useRef<HTMLDivElement>(null);
  // Cards and their buttons come and go, so the keyboard rests on the list.
  const enter = () => root.current?.querySelector<HTMLElement>("[data-entry]")?.focus();
  useEffect(() => {
    if (focus?.origin === "review" && focus.chunk !== undefined) enter();
  }, [focus]);

  function act(deed: Deed, chunk?: Chunk) {
    enter();
    if (!chunk) return toast("Choose a chunk first, with J or K.", "amber");
    const begun = deeds.begin(deed === "exclude" && chunk.excluded ? "include" : deed, chunk);
    if (begun && deed === "approve" && chunk.sequence === cursor.current?.sequence) cursor.step(1);
  }

  const { current } = cursor;
  useEffect(() => {
    if (current?.state !== "review_required") return;
    const { sequence } = current;
    const seal = () => act("approve", current);
    useAtHand.setState({ chunk: { proposalId: plan.proposal_id, sequence, seal } });
    return () => useAtHand.setState({ chunk: undefined });
  });

  const step = (keys: string, by: 1 | -1) => ({
    keys,
    label: by > 0 ? "Next chunk" : "Previous chunk",
    run: () => {
      enter();
      cursor.step(by);
    },
  });
  const show = (chosen: Filter) => setView(plan.case_id, { filter: chosen });
  useShortcuts(
    "Chunks",
    [
      ...[step("j", 1), step("k", -1), step("ArrowDown", 1), step("ArrowUp", -1)],
      { keys: "Home", label: "First chunk", run: () => cursor.goTo(0) },
      { keys: "End", label: "Last chunk", run: () => cursor.goTo(total - 1) },
      ...(Object.keys(DEEDS) as Deed[])
        .filter((deed) => deed !== "include")
        .map((deed) => ({
          keys: DEEDS[deed].keys,
          label: deed === "exclude" ? "Exclude or include" : DEEDS[deed].verb,
          run: () => act(deed, cursor.current),
        })),
      {
        keys: "Shift+a",
        label: "Approve the low-risk chunks",
        run: () => (deeds.lack ? toast(`${deeds.lack.reason}.`, "amber") : whole?.run()),
      },
      {
        keys: "f",
        label: "Exceptions only, or all",
        run: () => show(filter === "all" ? "exceptions" : "all"),
      },
    ],
    root,
  );

  return (
    <div ref={root} className={styles.review}>
      <PlanBar plan={plan} filter={filter} whole={whole} onLeave={enter} />
      <Rows label="Chunks" count={total || 1} estimate={() => 170} reveal={cursor.reveal}>
        {(index, height) =>
          total ? (
            <Row plan={plan} filter={filter} index={index} height={height}>
              {(chunk) => (
                <ChunkCard
                  plan={plan}
                  chunk={chunk}
                  current={chunk.sequence === cursor.current?.sequence}
                  comments={commentsOn(comments, plan, chunk).length}
                  mayDecide={plan.is_open && !deeds.lack}
                  onChoose={() => cursor.choose(chunk, index)}
                  onDeed={(deed) => act(deed, chunk)}
                />
              )}
            </Row>
          ) : (
            <Empty
              icon={BadgeCheck}
              title={filter === "exceptions" ? "No chunk needs review" : "No such chunks"}
              action={
                filter !== "all" && <Button onClick={() => show("all")}>Show all chunks</Button>
              }
            >
              {whole && `Next: ${whole.label.toLowerCase()}.`}
            </Empty>
          )
        }
      </Rows>
      {deeds.draft && (
        <ChunkDialog
          draft={deeds.draft}
          onClose={deeds.close}
          onDone={([first]) => {
            deeds.close();
            if (first) cursor.choose(first);
          }}
        />
      )}
      {deeds.commenting && (
        <ChunkComments plan={plan} chunk={deeds.commenting} onClose={deeds.close} />
      )}
    </div>
  );
}

interface RowProps {
  plan: Plan;
  filter: Filter;
  index: number;
  height: number;
  children: (chunk: Chunk) => ReactNode;
}

function Row({ plan, filter, index, height, children }: RowProps) {
  const read = useQuery(chunksAround(plan, filter, index));
  const chunk = read.error instanceof Refusal ? undefined : read.data?.chunks[index % WINDOW];
  return chunk ? children(chunk) : <Unloaded height={height} read={read} />;
}
