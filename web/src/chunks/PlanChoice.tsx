import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { api, ifMatch, reply } from "../api/client";
import { useWrite } from "../api/queries";
import { useCase } from "../case/context";
import { Choices } from "../review/values/Choices";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Await } from "../ui/states";
import { actorName, count } from "../ui/words";
import styles from "./plan.module.css";
import { setView, usePlans } from "./reads";
import { amount, EXCEPTIONS, isInForce, purposeName, PURPOSES } from "./wording";
import type { Plan, Purpose } from "./wording";

function standing(plan: Plan): string {
  const exceptions = amount(plan, ...EXCEPTIONS);
  if (isInForce(plan)) return "accepted";
  if (plan.status === "rejected") return "rejected";
  return exceptions ? count(exceptions, "exception") : "to approve";
}

/** Which of the document's plans is shown, and the way to another. */
export function PlanChoice({ plan, mayAdd }: { plan: Plan; mayAdd: boolean }) {
  const plans = usePlans().data?.plans ?? [plan];
  const [adding, setAdding] = useState(false);
  const taken = plans.map((one) => one.purpose);
  const name = (one: Plan) => `${purposeName(one.purpose)}${one.searched ? " (searched)" : ""}`;
  const offered = plans.flatMap((one) =>
    one.offers.map(({ proposal_id, author }) => ({
      id: proposal_id,
      label: `${name(one)} · ${
        one.offers.length > 1 ? `by ${actorName(author)} (${proposal_id})` : standing(one)
      }`,
    })),
  );
  return (
    <div className={`row ${styles.choice}`}>
      {offered.length > 1 ? (
        <select
          className="grow"
          aria-label="Chunk plan"
          value={plan.proposal_id}
          onChange={({ target }) => setView(plan.case_id, { offer: target.value, filter: "all" })}
        >
          {offered.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <span className="grow clipped muted" title={plan.description ?? undefined}>
          Cut for <strong>{purposeName(plan.purpose)}</strong>
        </span>
      )}
      {mayAdd && taken.length < PURPOSES.length && (
        <Button small kind="quiet" icon={Plus} onClick={() => setAdding(true)}>
          Add a plan
        </Button>
      )}
      {adding && <AddPlan taken={taken} onClose={() => setAdding(false)} />}
    </div>
  );
}

function AddPlan({ taken, onClose }: { taken: Purpose[]; onClose: () => void }) {
  const { case_id, version } = useCase().case;
  const [purpose, setPurpose] = useState(PURPOSES.find((one) => !taken.includes(one)) ?? null);
  const shipped = useQuery({
    queryKey: ["fixed", "chunking-profiles"],
    queryFn: () => reply(api.GET("/pp/chunking-profiles")),
  });
  const ask = useWrite(
    (profile: Purpose) =>
      reply(
        api.POST("/pp/ingest-cases/{case_id}/chunk-plans", {
          params: { path: { case_id } },
          headers: ifMatch(version),
          body: { profile },
        }),
      ),
    {
      onSuccess: (made) => {
        setView(case_id, { offer: made.proposal_id, filter: "all" });
        onClose();
      },
    },
  );
  return (
    <FormDialog
      title="Add a chunk plan"
      action="Propose"
      busy={ask.isPending}
      error={ask.error}
      onSubmit={() => purpose && ask.mutate(purpose)}
      onClose={onClose}
    >
      <Await query={shipped} what="the Chunking Profiles">
        {({ profiles }) => (
          <Choices
            legend="Purpose"
            value={purpose}
            options={profiles
              .filter((one) => one.purpose === purpose || !taken.includes(one.purpose))
              .map((one) => ({
                value: one.purpose,
                title: purposeName(one.purpose),
                detail: one.description,
              }))}
            onChange={setPurpose}
          />
        )}
      </Await>
      <p className="small muted">
        It is reviewed like the first plan, and can be exported. Search keeps to the first.
      </p>
    </FormDialog>
  );
}
