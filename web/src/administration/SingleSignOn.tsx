import { Fingerprint } from "lucide-react";
import { useState } from "react";
import { api, ifMatch, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Facts } from "../ui/Field";
import { Await, Empty } from "../ui/states";
import styles from "./administration.module.css";
import { Copyable, RoleList } from "./fields";
import { ProviderForm } from "./ProviderForm";
import { useSetting } from "./reads";
import { Section, Table } from "./Section";

type View = Schema<"SingleSignOn">;

export function SingleSignOn() {
  const sso = useSetting(["sso"], () => reply(api.GET("/pp/sso")));
  const [editing, setEditing] = useState<View>();
  const [removing, setRemoving] = useState<View>();
  const isSet = Boolean(sso.data?.provider);
  return (
    <Section
      title="Single sign-on"
      lead="People sign in at your OpenID Connect provider, and their groups decide their roles each time."
      action={
        <div className="row">
          {isSet && <Button onClick={() => setRemoving(sso.data)}>Remove</Button>}
          <Button kind="primary" disabled={!sso.data} onClick={() => setEditing(sso.data)}>
            {isSet ? "Change" : "Set a provider"}
          </Button>
        </div>
      }
    >
      <Await query={sso} what="the provider">
        {({ provider, sign_in_url }) => (
          <>
            <Copyable label="Sign-in page, and the redirect URI to register" value={sign_in_url} />
            {provider ? (
              <>
                <div className={styles.summary}>
                  <Facts
                    rows={{
                      Button: `Continue with ${provider.label}`,
                      Issuer: provider.issuer,
                      Client: `${provider.client_id} (${provider.has_secret ? "with a" : "no"} secret)`,
                      Scopes: provider.scopes.join(" "),
                      "Groups claim": provider.groups_claim,
                      "Set by": provider.set_by,
                    }}
                  />
                </div>
                <Table columns={["Group", "Roles"]}>
                  {Object.entries(provider.groups).map(([group, roles]) => (
                    <tr key={group}>
                      <th scope="row">{group}</th>
                      <td>
                        <RoleList roles={roles} />
                      </td>
                    </tr>
                  ))}
                </Table>
              </>
            ) : (
              <Empty icon={Fingerprint} title="No provider yet">
                Register a web client with the address above, then set the provider here.
              </Empty>
            )}
          </>
        )}
      </Await>
      {editing && <ProviderForm sso={editing} onClose={() => setEditing(undefined)} />}
      {removing && <Remove sso={removing} onClose={() => setRemoving(undefined)} />}
    </Section>
  );
}

function Remove({ sso, onClose }: { sso: View; onClose: () => void }) {
  const remove = useWrite(() => api.POST("/pp/sso/remove", { headers: ifMatch(sso.version) }), {
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title="Remove single sign-on"
      action="Remove"
      danger
      busy={remove.isPending}
      error={remove.error}
      onSubmit={() => remove.mutate()}
      onClose={onClose}
    >
      Whoever came through the provider is signed out. Their roles and tokens stay.
    </FormDialog>
  );
}
