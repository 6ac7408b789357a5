import { api } from "../api/client";
import { REVIEWERS } from "../review/authority";
import { endOf } from "../review/forms/fields";
import { useCasePath } from "../review/queries";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Await } from "../ui/states";
import { actorName, count, moment, plain, words } from "../ui/words";
import { Ask, Entry, Part, TermBadge, textOf, Until } from "./parts";
import { useColleagues, usePress, useStanding, type Task } from "./task";

export function Delegations({ task }: { task: Task }) {
  const [params, press, { name, supervises }] = [useCasePath(), usePress(), useStanding()];
  const mayDelegate = useSession().holds(task.required_role) && task.open && !task.acting_for;
  const delegate = (form: FormData) =>
    api.POST("/pp/ingest-cases/{case_id}/delegations", {
      params,
      body: { delegate: textOf(form, "delegate"), expires_at: endOf(textOf(form, "until")) },
    });
  const revoke = (delegation_id: string) =>
    press("The delegation is revoked.", () =>
      api.POST("/pp/delegations/{delegation_id}/revoke", { params: { path: { delegation_id } } }),
    );
  const action = mayDelegate && (
    <Ask
      label="Delegate"
      title="Delegate the task"
      action="Delegate"
      done="Delegated."
      send={delegate}
    >
      <p className="muted">
        Your delegate does this one task for you. Where it takes two people, you count as one.
      </p>
      <Delegate except={name} />
      <Until days={7} most={88} hint="It ends sooner if the stage does." />
    </Ask>
  );
  return (
    <Part title="Delegations" empty="Nobody acts for anyone." action={action}>
      {task.delegations.toReversed().map((one) => (
        <Entry
          key={one.delegation_id}
          head={`${actorName(one.delegate)} for ${actorName(one.delegator)}`}
          badge={<TermBadge term={one.status} />}
          actions={
            one.status === "in_force" &&
            (supervises || [one.delegator, one.delegate].includes(name)) && (
              <Button small onClick={() => revoke(one.delegation_id)}>
                Revoke
              </Button>
            )
          }
        >
          {words(one.stage)}
          {one.status === "in_force" && ` · until ${moment(one.expires_at)}`}
          {one.revoked_by && ` · revoked by ${actorName(one.revoked_by)}`}
          {one.acts.length > 0 && (
            <details>
              <summary>Used {count(one.acts.length, "time")}</summary>
              <ol>
                {one.acts.map((act, index) => (
                  <li key={index}>To {plain(act)}</li>
                ))}
              </ol>
            </details>
          )}
        </Entry>
      ))}
    </Part>
  );
}

export function useReviewers(except: string[]) {
  const query = useColleagues();
  const people = (query.data ?? []).filter(
    ({ name, roles }) => !except.includes(name) && roles.some((role) => REVIEWERS.includes(role)),
  );
  return [query, people] as const;
}

function Delegate({ except }: { except: string }) {
  const [query, people] = useReviewers([except]);
  return (
    <Await query={query} what="your colleagues">
      {() => (
        <Field label="To">
          <select name="delegate" required defaultValue="" autoFocus>
            <option value="" disabled>
              Choose a colleague
            </option>
            {people.map(({ name, lacks }) => (
              <option key={name} value={name} disabled={lacks.length > 0}>
                {actorName(name)}
                {lacks.length > 0 && ` (lacks ${lacks.join(", ")})`}
              </option>
            ))}
          </select>
        </Field>
      )}
    </Await>
  );
}
