import { useIsMutating } from "@tanstack/react-query";
import { createContext, use } from "react";
import { api, ifMatch, reply } from "../api/client";
import { useWrite } from "../api/queries";
import { isStale } from "../api/refusal";
import { useCase } from "../case/context";
import { useFocus } from "../case/focus";
import { toast } from "../ui/toasts";
import { count, plain, words } from "../ui/words";
import { useAuthority } from "./authority";
import { decide } from "./decide";
import { useDesk } from "./desk";
import { barredFrom, isEditable, isInForce, isOpen, type Action, type Proposal } from "./model";
import { useCasePath } from "./queries";

const CHANGED =
  "Someone changed the case just before you. Nothing was done; look again and repeat it.";
const complain = (error: Error) => toast(isStale(error) ? CHANGED : plain(error.message), "red");

/** What takes one press and no form. One set serves the pane, so that no two run at once. */
export function useNewDeeds() {
  const [bench, desk, lacks, [, setFocus]] = [useCase(), useDesk(), useAuthority(), useFocus()];
  const call = { params: useCasePath(), headers: ifMatch(bench.version) };
  const accept = useWrite((proposal: Proposal) => decide(proposal, "accept"), {
    onSuccess: desk.moveOn,
    onError: (error, proposal) =>
      isStale(error) ? desk.open({ name: "decide", action: "accept", proposal }) : complain(error),
  });
  const write = useWrite((deed: () => Promise<string>) => deed(), {
    onSuccess: (done) => {
      toast(done);
      desk.moveOn();
    },
    onError: complain,
  });
  // Until any pane's write has been read back, the page may mix the old state with the new.
  const busy = useIsMutating() > 0;
  const once = (deed: () => Promise<string>) => () => busy || write.mutate(deed);

  return {
    busy,
    act(proposal: Proposal, action: Action) {
      if (busy || !isOpen(bench, proposal) || (action === "accept" && isInForce(proposal))) return;
      const lack = lacks({
        roles: [proposal.required_role],
        barred: barredFrom(bench, proposal, action),
      });
      if (lack) toast(`${lack.reason}.`, "amber");
      else if (action === "accept") accept.mutate(proposal);
      else if (action !== "modify" || isEditable(proposal))
        desk.open({ name: "decide", proposal, action });
      else if (proposal.field === "chunk_plan") setFocus({ origin: "review", chunk: 1 });
      else toast("This reports what was measured. Edit the AST, or request reprocessing.", "amber");
    },
    acceptRoutine: once(async () => {
      const { accepted } = await reply(
        api.POST("/pp/ingest-cases/{case_id}/accept-proposals", { ...call, body: {} }),
      );
      return `${count(accepted, "routine proposal")} accepted.`;
    }),
    confirmCarried: once(async () => {
      const { confirmed, left } = await reply(
        api.POST("/pp/ingest-cases/{case_id}/confirm-carried", call),
      );
      const rest = left ? ` ${count(left, "other")} no longer fit: see the exceptions.` : "";
      return `${count(confirmed, "earlier decision")} confirmed.${rest}`;
    }),
    approve: once(async () => {
      const after = await reply(
        api.POST("/pp/ingest-cases/{case_id}/advance", { ...call, body: {} }),
      );
      const stage = bench.case.current_stage;
      return after.current_stage === stage
        ? "Your approval is recorded."
        : `${words(stage)} approved.`;
    }),
    redrive: once(async () => {
      await api.POST("/pp/ingest-cases/{case_id}/redrive", call);
      return "The step will run again.";
    }),
  };
}

type Deeds = ReturnType<typeof useNewDeeds>;
export const DeedsContext = createContext<Deeds | null>(null);

export function useDeeds(): Deeds {
  const deeds = use(DeedsContext);
  if (!deeds) throw new Error("useDeeds needs a ReviewPane above it.");
  return deeds;
}
