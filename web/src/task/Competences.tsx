import { useQuery } from "@tanstack/react-query";
import { Section, Table } from "../administration/Section";
import { api, everyItem } from "../api/client";
import { REVIEWERS } from "../review/authority";
import { endOf } from "../review/forms/fields";
import { useSession } from "../session/session";
import { Field } from "../ui/Field";
import { Await, Empty } from "../ui/states";
import { actorName, day } from "../ui/words";
import { Ask, TermBadge, textOf, Until } from "./parts";

const record = (form: FormData) =>
  api.POST("/pp/competences", {
    body: {
      holder: textOf(form, "holder"),
      name: textOf(form, "name"),
      basis: textOf(form, "basis"),
      expires_at: endOf(textOf(form, "until")),
    },
  });

const revoke = (competence_id: string) =>
  api.POST("/pp/competences/{competence_id}/revoke", { params: { path: { competence_id } } });

export function Competences() {
  const keeps = useSession().may("administer");
  const query = useQuery({
    queryKey: ["board", "competences"],
    queryFn: () =>
      everyItem((cursor) =>
        api.GET("/pp/competences", { params: { query: { cursor, limit: 1000 } } }),
      ),
  });
  const action = keeps && (
    <Ask
      label="Add a record"
      title="Record a competence"
      action="Record"
      done="Recorded."
      send={record}
    >
      <Holder />
      <Field label="Competence" hint="As the profile's stage names it, such as eu-law.">
        <input name="name" required pattern="[a-z][a-z0-9_\-]{0,59}" />
      </Field>
      <Field label="Basis" hint="The training, certificate or assessment that shows it.">
        <input name="basis" required maxLength={500} />
      </Field>
      <Until days={365} most={5 * 365} />
    </Ask>
  );
  return (
    <Section
      title="Competences"
      lead="Where a profile's stage asks for a competence, only people with a valid record of it decide there."
      action={action}
    >
      <Await query={query} what="the competence records">
        {(all) =>
          all.length ? (
            <Table columns={["Person", "Competence", "Basis", "Until", "Status", ""]}>
              {all.toReversed().map((one) => (
                <tr key={one.competence_id}>
                  <td>{actorName(one.holder)}</td>
                  <td>{one.name}</td>
                  <td>
                    {one.basis}
                    <p className="muted small">Recorded by {actorName(one.recorded_by)}</p>
                  </td>
                  <td>{day(one.expires_at)}</td>
                  <td>
                    <TermBadge term={one.status} />
                  </td>
                  <td>
                    {keeps && one.status === "in_force" && (
                      <Ask
                        label="Revoke"
                        title="Revoke the record"
                        danger
                        done="It is revoked."
                        send={() => revoke(one.competence_id)}
                      >
                        <p>
                          It no longer lets {actorName(one.holder)} decide in stages that ask for{" "}
                          {one.name}. What they have decided stands.
                        </p>
                      </Ask>
                    )}
                  </td>
                </tr>
              ))}
            </Table>
          ) : (
            <Empty title="No competence records">An administrator adds them.</Empty>
          )
        }
      </Await>
    </Section>
  );
}

function Holder() {
  const { me } = useSession();
  const actors = useQuery({
    queryKey: ["board", "competence holders"],
    queryFn: () =>
      everyItem((cursor) => api.GET("/pp/actors", { params: { query: { cursor, limit: 1000 } } })),
  });
  const people = actors.data?.filter(
    ({ name, kind, roles }) =>
      kind === "person" && name !== me.name && roles.some((role) => REVIEWERS.includes(role)),
  );
  return (
    <Field label="Person" hint={actors.error?.message ?? "Nobody vouches for themselves."}>
      <select name="holder" required defaultValue="">
        <option value="" disabled>
          Choose a person
        </option>
        {people?.map(({ name }) => (
          <option key={name} value={name}>
            {actorName(name)}
          </option>
        ))}
      </select>
    </Field>
  );
}
