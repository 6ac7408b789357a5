import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import { Link } from "wouter";
import { Refusal } from "../api/refusal";
import { Await, Empty } from "../ui/states";
import { CaseHeader } from "./CaseHeader";
import { CaseRecord } from "./CaseRecord";
import { benchQuery, CaseContext, CaseViewContext } from "./context";
import { FocusProvider } from "./focus";
import { Panes } from "./Panes";

export function CasePage({ caseId }: { caseId: string }) {
  const bench = useQuery(benchQuery(caseId));
  if (bench.error instanceof Refusal && bench.error.status === 404) {
    return (
      <Empty
        icon={SearchX}
        title="There is no such case"
        action={<Link href="/">Go to the board</Link>}
      >
        {bench.error.message} Check the link, and the tenant that you are signed in to.
      </Empty>
    );
  }
  if (bench.error instanceof Refusal && bench.error.status === 403)
    return <CaseRecord caseId={caseId} why={bench.error.message} />;
  return (
    <Await query={bench} what="this case">
      {(loaded) => (
        <CaseContext value={loaded}>
          <CaseViewContext value={loaded.case}>
            <FocusProvider>
              <CaseHeader />
              <Panes />
            </FocusProvider>
          </CaseViewContext>
        </CaseContext>
      )}
    </Await>
  );
}
