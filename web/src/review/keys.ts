import { useCase } from "../case/context";
import { useShortcuts } from "../keys/shortcuts";
import { toast } from "../ui/toasts";
import { useAuthority } from "./authority";
import { useDeeds } from "./deeds";
import { useDesk } from "./desk";
import type { Action, Proposal } from "./model";
import { ACTIONS } from "./wording";

/** `listed` are the proposals on show, from the top. */
export function useProposalKeys(listed: Proposal[]): void {
  const [bench, desk, deeds] = [useCase(), useDesk(), useDeeds()];
  const lack = useAuthority()({ roles: [bench.role] });
  const index = listed.findIndex((one) => one.proposal_id === desk.current);
  const proposal = listed[index];

  function move(by: number) {
    const target = listed[index + by] ?? proposal ?? listed[0];
    if (target) desk.goTo(target.proposal_id);
  }

  function acceptRoutine() {
    if (lack) toast(`${lack.reason}.`, "amber");
    else if (bench.routine) deeds.acceptRoutine();
  }

  useShortcuts("Review", [
    { keys: "j", label: "Next proposal", run: () => move(1) },
    { keys: "k", label: "Previous proposal", run: () => move(-1) },
    ...Object.entries(ACTIONS).map(([action, { keys, verb }]) => ({
      keys,
      label: verb,
      run: () => proposal && deeds.act(proposal, action as Action),
    })),
    { keys: "Shift+a", label: "Accept all routine proposals", run: acceptRoutine },
    {
      keys: "Shift+v",
      label: "Add evidence",
      run: () => proposal && desk.open({ name: "evidence", proposal }),
    },
    {
      keys: "c",
      label: "Comment",
      run: () => (proposal ? desk.open({ name: "comment", proposal }) : desk.setTab("comments")),
    },
    {
      keys: "i",
      label: "Provenance",
      run: () => proposal && desk.open({ name: "provenance", proposal }),
    },
  ]);
}
