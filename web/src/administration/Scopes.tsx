import { Building2, Plus } from "lucide-react";
import { useState } from "react";
import { api, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { signInPath } from "../session/entry";
import { useMe } from "../session/session";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Await, Empty } from "../ui/states";
import { words } from "../ui/words";
import { Handover, NAME, TextField } from "./fields";
import { useSetting } from "./reads";
import { Section, Table } from "./Section";

type Kind = NonNullable<Schema<"FoundScope">["kind"]>;

export function Scopes() {
  const isGlobal = useMe().scope_kind === "global";
  const [adding, setAdding] = useState<Kind | null>(null);
  const scopes = useSetting(["scopes"], () => reply(api.GET("/pp/scopes")));
  return (
    <Section
      title={isGlobal ? "Tenants and operators" : "Tenants"}
      lead="Each inherits your theme and the knowledge that you admit. You see nothing that is inside it."
      action={
        <div className="row">
          {isGlobal && (
            <Button icon={Plus} onClick={() => setAdding("operator")}>
              Add an operator
            </Button>
          )}
          <Button kind="primary" icon={Plus} onClick={() => setAdding("tenant")}>
            Add a tenant
          </Button>
        </div>
      }
    >
      <Await query={scopes} what="the tenants">
        {({ items }) =>
          items.length ? (
            <Table columns={["Name", "Kind", "Region", "Sign-in page"]}>
              {items.map(({ name, kind, operator, region }) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td>
                    {words(kind)}
                    {isGlobal && kind === "tenant" && operator && ` of ${operator}`}
                  </td>
                  <td>{region ?? <span className="muted">The installation's</span>}</td>
                  <td>
                    <code>{location.origin + signInPath(name)}</code>
                  </td>
                </tr>
              ))}
            </Table>
          ) : (
            <Empty icon={Building2} title="No tenant yet" />
          )
        }
      </Await>
      {adding && <AddScope kind={adding} onClose={() => setAdding(null)} />}
    </Section>
  );
}

function AddScope({ kind, onClose }: { kind: Kind; onClose: () => void }) {
  const [name, setName] = useState("");
  const [admin, setAdmin] = useState("");
  const [email, setEmail] = useState("");
  const [region, setRegion] = useState("");
  const body = { kind, name, admin, admin_email: email || null, region: region || null };
  const add = useWrite(() => reply(api.POST("/pp/scopes", { body })));
  if (add.data?.token)
    return (
      <Handover holder={admin} token={add.data.token} onClose={onClose}>
        Pass it on. It lasts seven days, in which they should issue their own and revoke this one.
      </Handover>
    );
  return (
    <FormDialog
      title={kind === "tenant" ? "Add a tenant" : "Add an operator"}
      action="Add"
      busy={add.isPending}
      error={add.error}
      onSubmit={() => add.mutate()}
      onClose={onClose}
    >
      <TextField
        label="Short name"
        hint="Part of its sign-in address. It never changes."
        {...NAME}
        value={name}
        onChange={setName}
      />
      <TextField label="First administrator" {...NAME} value={admin} onChange={setAdmin} />
      <TextField label="Their email address" type="email" value={email} onChange={setEmail} />
      <TextField
        label="Region"
        hint="Where its data must stay, if anywhere. It never changes."
        value={region}
        onChange={setRegion}
      />
    </FormDialog>
  );
}
