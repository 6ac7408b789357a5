import { CheckCheck, History, Plus } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useCase } from "../case/context";
import { useFocus, type Focus } from "../case/focus";
import { TaskNotices } from "../task/TaskNotices";
import { Button } from "../ui/Button";
import { number } from "../ui/words";
import { useAuthority } from "./authority";
import { useDeeds } from "./deeds";
import { useDesk } from "./desk";
import { Findings } from "./Findings";
import { useSelectedProposals } from "./following";
import { useProposalKeys } from "./keys";
import { isClosed, type Proposal } from "./model";
import { More, Pile } from "./Pile";
import { ProposalCard } from "./ProposalCard";
import { useProposals } from "./queries";
import { StageHeading } from "./StageHeading";
import { proposeLabel } from "./wording";

const FEW = 15;
/** Exceptions further down are a line each, until they are chosen. */
const UNFOLDED = 6;

export function StageTab({ selection }: { selection: Focus | null }) {
  const [bench, desk, deeds, [focus]] = [useCase(), useDesk(), useDeeds(), useFocus()];
  const lack = useAuthority()({ roles: [bench.role] });
  const stage = bench.case.current_stage;
  const [toggled, toggle] = useState<{ carried?: boolean; routine?: boolean; decided?: boolean }>(
    {},
  );
  const shown = {
    carried: bench.carried <= FEW,
    routine: true,
    decided: bench.decided <= FEW,
    ...toggled,
  };
  const carried = useProposals({ stage, pile: "carried" }, shown.carried && bench.carried > 0);
  const routine = useProposals({ stage, pile: "routine" }, shown.routine && bench.routine > 0);
  const decided = useProposals({ stage, pile: "decided" }, shown.decided && bench.decided > 0);
  const selected = useSelectedProposals(selection);

  // The lists arrive one by one, so for a moment a proposal can be in two.
  const listed = new Set<string>();
  const unlisted = (pile: Proposal[]) =>
    pile.filter(({ proposal_id: id }) => !listed.has(id) && listed.add(id));
  const piles = {
    exceptions: unlisted(bench.exceptions),
    carried: unlisted(carried.items),
    routine: unlisted(routine.items),
    decided: unlisted(decided.items),
    selected: unlisted(selected),
  };
  useProposalKeys([
    ...piles.selected,
    ...piles.carried,
    ...piles.exceptions,
    ...piles.routine,
    ...piles.decided,
  ]);

  const element = useRef<HTMLDivElement>(null);
  const first = selected[0]?.proposal_id;
  const following = focus?.origin !== "review";
  const reveal = useEffectEvent(() => {
    if (!following) return;
    if (first) desk.mark(first);
    requestAnimationFrame(() =>
      element.current?.querySelector("[data-followed]")?.scrollIntoView({ block: "nearest" }),
    );
  });
  useEffect(() => reveal(), [selection, first]);

  const cards = (pile: Proposal[], unfolded = Infinity) =>
    pile.map((one, index) => (
      <ProposalCard
        key={one.proposal_id}
        proposal={one}
        brief={index >= unfolded}
        followed={following && selected.some(({ proposal_id }) => proposal_id === one.proposal_id)}
      />
    ));
  const beyond = bench.exceptions_total - bench.exceptions.length;
  const open =
    !isClosed(bench) && bench.case.case_status !== "active" && bench.case.case_status !== "new";
  return (
    <div ref={element}>
      <TaskNotices />
      <StageHeading />
      <Pile title="At the selection" count={piles.selected.length}>
        {cards(piles.selected)}
      </Pile>
      <Pile
        title="Unchanged since the last version"
        count={bench.carried}
        open={shown.carried}
        onToggle={(carried) => toggle({ ...toggled, carried })}
        aside={
          open &&
          !lack && (
            <Button small icon={History} busy={deeds.busy} onClick={deeds.confirmCarried}>
              Confirm all
            </Button>
          )
        }
      >
        {cards(piles.carried, 0)}
        <More of={carried} total={bench.carried} />
      </Pile>
      <Pile title="Exceptions" count={bench.exceptions_total}>
        {cards(piles.exceptions, UNFOLDED)}
        {beyond > 0 && <p className="muted">{number(beyond)} more follow as these are decided.</p>}
      </Pile>
      <Findings selection={following ? selection : null} />
      <Pile
        title="Routine"
        count={bench.routine}
        open={shown.routine}
        onToggle={(routine) => toggle({ ...toggled, routine })}
        aside={
          open &&
          !lack && (
            <Button
              small
              icon={CheckCheck}
              keys="Shift+a"
              busy={deeds.busy}
              onClick={deeds.acceptRoutine}
            >
              Accept all
            </Button>
          )
        }
      >
        {cards(piles.routine, bench.routine > 2 ? 0 : Infinity)}
        <More of={routine} total={bench.routine} />
      </Pile>
      <Pile
        title="Decided"
        count={bench.decided}
        open={shown.decided}
        onToggle={(decided) => toggle({ ...toggled, decided })}
      >
        {cards(piles.decided, 0)}
        <More of={decided} total={bench.decided} />
      </Pile>
      {open && bench.proposable.some((field) => field !== "chunk_plan") && (
        <Button kind="quiet" small icon={Plus} onClick={() => desk.open({ name: "propose" })}>
          {proposeLabel(bench.proposable)}
        </Button>
      )}
    </div>
  );
}
