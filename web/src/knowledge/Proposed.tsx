import { useQuery } from "@tanstack/react-query";
import { api, everyItem, type Schema } from "../api/client";
import { useCase } from "../case/context";
import { useFocus } from "../case/focus";
import { Item, Rows, stepped } from "../representation/Rows";
import { StatusBadge } from "../review/Decisions";
import { focusOn, isInForce, isRetired } from "../review/model";
import { Await, Empty } from "../ui/states";
import { MeaningValue } from "./MeaningValue";
import type { Meaning, Meanings } from "./shapes";

/** A case's entities, relationships, mappings or conflict sets, with how each was decided. */
export function Proposed({ field, what }: { field: keyof Meanings; what: string }) {
  const { case_id } = useCase().case;
  const [focus, setFocus] = useFocus();
  const query = useQuery({
    queryKey: ["case", case_id, "meanings", field],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/ingest-cases/{case_id}/proposals", {
          params: { path: { case_id }, query: { field, cursor, limit: 1000 } },
        }),
      ),
    select: (all) => all.filter((one) => !isRetired(one) && one.value),
  });
  const choose = (one?: Schema<"ProposalView">) =>
    one && setFocus({ ...focusOn(one), origin: "representation" });
  return (
    <Await query={query} what={`the ${what}`}>
      {(all) => {
        if (!all.length) return <Empty title={`No ${what}`}>None was proposed.</Empty>;
        const found = all.findIndex((one) => one.proposal_id === focus?.proposalId);
        const index = found < 0 ? undefined : found;
        return (
          <Rows
            label={what}
            count={all.length}
            estimate={() => 80}
            reveal={index === undefined ? undefined : { index, cause: focus }}
            onStep={(by) => choose(all[stepped(index, by, all.length)])}
          >
            {(at) => {
              const one = all[at];
              if (!one) return null;
              return (
                <Item
                  current={at === index}
                  proposed={!isInForce(one)}
                  onChoose={() => choose(one)}
                >
                  <div className="row small">
                    <span className="grow muted">{one.proposal_id}</span>
                    <StatusBadge proposal={one} />
                  </div>
                  <MeaningValue {...({ field, value: one.value } as Meaning)} />
                </Item>
              );
            }}
          </Rows>
        );
      }}
    </Await>
  );
}
