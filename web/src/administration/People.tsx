import { Ellipsis, Plus } from "lucide-react";
import { useState } from "react";
import { api, ifMatch, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Menu } from "../ui/Menu";
import { Await, Empty } from "../ui/states";
import { words } from "../ui/words";
import { ActorHistory, AddActor, ChangeActor } from "./ActorDialogs";
import styles from "./administration.module.css";
import { RoleList } from "./fields";
import { IssueToken } from "./IssueToken";
import { useActors } from "./reads";
import { Section, Table } from "./Section";

type Actor = Schema<"ActorView">;
const DIALOGS = { change: ChangeActor, token: IssueToken, history: ActorHistory, switch: Switch };

export function People() {
  const [isAdding, setAdding] = useState(false);
  const [filter, setFilter] = useState("");
  const [open, setOpen] = useState<{ name: keyof typeof DIALOGS; actor: Actor } | null>(null);
  const Opened = open && DIALOGS[open.name];
  const matches = ({ name, email, roles }: Actor) =>
    [name, email, ...roles.map(words)].join(" ").toLowerCase().includes(filter.toLowerCase());
  const deeds = (actor: Actor) => {
    const show = (name: keyof typeof DIALOGS) => () => setOpen({ name, actor });
    return [
      { label: "Change roles or address", run: show("change") },
      { label: "Issue a token", disabled: !actor.active || actor.federated, run: show("token") },
      { label: "History", run: show("history") },
      {
        label: actor.active ? "Deactivate" : "Activate",
        danger: actor.active,
        apart: true,
        run: show("switch"),
      },
    ];
  };
  return (
    <Section
      title="People and services"
      lead="People decide; agents and services only propose. A change of roles holds at once."
      action={
        <Button kind="primary" icon={Plus} onClick={() => setAdding(true)}>
          Add someone
        </Button>
      }
    >
      <input
        type="search"
        className={styles.filter}
        aria-label="Filter by name, address or role"
        placeholder="Filter by name, address or role"
        value={filter}
        onChange={({ target }) => setFilter(target.value)}
      />
      <Await query={useActors()} what="the people">
        {(rows) =>
          rows.some(matches) ? (
            <Table columns={["Name", "Kind", "Roles", ""]}>
              {rows
                .filter(matches)
                .sort((a, b) => Number(b.active) - Number(a.active) || a.name.localeCompare(b.name))
                .map((one) => (
                  <tr key={one.name}>
                    <th scope="row">
                      {one.name}
                      <p className={styles.second}>{one.email}</p>
                    </th>
                    <td>
                      <div className="row">
                        {words(one.kind)}
                        {one.federated && <Badge tone="blue">Single sign-on</Badge>}
                        {!one.active && <Badge tone="red">Deactivated</Badge>}
                      </div>
                    </td>
                    <td className={styles.half}>
                      <RoleList roles={one.roles} />
                    </td>
                    <td>
                      <Menu items={deeds(one)}>
                        <Button kind="quiet" icon={Ellipsis} label={`Actions for ${one.name}`} />
                      </Menu>
                    </td>
                  </tr>
                ))}
            </Table>
          ) : (
            <Empty title="Nobody matches" />
          )
        }
      </Await>
      {isAdding && <AddActor onClose={() => setAdding(false)} />}
      {Opened && <Opened actor={open.actor} onClose={() => setOpen(null)} />}
    </Section>
  );
}

function Switch({
  actor: { name, version, active },
  onClose,
}: {
  actor: Actor;
  onClose: () => void;
}) {
  const deed = active ? "Deactivate" : "Activate";
  const write = useWrite(
    () =>
      api.POST("/pp/actors/{name}", {
        params: { path: { name } },
        headers: ifMatch(version),
        body: { active: !active },
      }),
    { onSuccess: onClose },
  );
  return (
    <FormDialog
      title={`${deed} ${name}`}
      action={deed}
      danger={active}
      busy={write.isPending}
      error={write.error}
      onSubmit={() => write.mutate()}
      onClose={onClose}
    >
      {active
        ? "Their tokens and sessions end now, and they cannot sign in. What they did stays in the record."
        : "They can sign in again, by single sign-on or with a new token."}
    </FormDialog>
  );
}
