import { Plus, X } from "lucide-react";
import { useState } from "react";
import { api, ifMatch, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { options } from "../ui/Field";
import styles from "./administration.module.css";
import { ROLES, TextField, type Role } from "./fields";

/** A group with two Roles has two lines, and one that only lets people in has the Role "". */
interface Line {
  group: string;
  role: Role | "";
}

const BLANK: Line = { group: "", role: "knowledge_curator" };

const linesOf = (groups: Record<string, Role[]>): Line[] =>
  Object.entries(groups).flatMap(([group, roles]): Line[] =>
    roles.length ? roles.map((role) => ({ group, role })) : [{ group, role: "" }],
  );

const groupsOf = (lines: Line[]) =>
  Object.fromEntries(
    lines.map(({ group }) => [
      group.trim(),
      lines.flatMap((one) => (one.group.trim() === group.trim() && one.role ? [one.role] : [])),
    ]),
  );

interface Props {
  sso: Schema<"SingleSignOn">;
  onClose: () => void;
}

export function ProviderForm({ sso: { provider, version }, onClose }: Props) {
  const [text, setText] = useState({
    issuer: provider?.issuer ?? "",
    label: provider?.label ?? "single sign-on",
    client_id: provider?.client_id ?? "",
    client_secret: "",
    scopes: provider?.scopes.join(" ") ?? "openid profile email",
    groups_claim: provider?.groups_claim ?? "groups",
  });
  const [lines, setLines] = useState(provider ? linesOf(provider.groups) : [BLANK]);
  const bound = (name: keyof typeof text) => ({
    value: text[name],
    required: name !== "client_secret",
    onChange: (value: string) => setText({ ...text, [name]: value }),
  });
  const body = {
    ...text,
    client_secret: text.client_secret || null,
    scopes: text.scopes.trim().split(/\s+/),
    groups: groupsOf(lines),
  };
  const save = useWrite(() => api.POST("/pp/sso", { headers: ifMatch(version), body }), {
    onSuccess: onClose,
  });
  const keepsSecret =
    provider?.has_secret &&
    provider.issuer === text.issuer &&
    provider.client_id === text.client_id;
  return (
    <FormDialog
      title="OpenID Connect provider"
      size="wide"
      action="Save"
      busy={save.isPending}
      error={save.error}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <div className={styles.pairs}>
        <TextField label="Issuer URL" type="url" {...bound("issuer")} />
        <TextField label="Name on the button" maxLength={40} {...bound("label")} />
        <TextField label="Client ID" {...bound("client_id")} />
        <TextField
          label="Client secret"
          type="password"
          autoComplete="new-password"
          placeholder={keepsSecret ? "Unchanged" : "None, for a public client"}
          {...bound("client_secret")}
        />
        <TextField label="Scopes" {...bound("scopes")} />
        <TextField label="Claim that lists the groups" {...bound("groups_claim")} />
      </div>
      <fieldset className={styles.picker}>
        <legend>Groups that may sign in, and their roles</legend>
        {lines.map((line, at) => {
          const change = (part: Partial<Line>) => setLines(lines.with(at, { ...line, ...part }));
          return (
            <div key={at} className="row">
              <input
                required
                className="grow"
                aria-label={`Group ${at + 1}`}
                placeholder="Group"
                value={line.group}
                onChange={({ target }) => change({ group: target.value })}
              />
              <select
                aria-label={`Role ${at + 1}`}
                value={line.role}
                onChange={({ target }) => change({ role: target.value as Role })}
              >
                {options(ROLES)}
                <option value="">No role: may only search</option>
              </select>
              <Button
                kind="quiet"
                icon={X}
                label={`Remove line ${at + 1}`}
                disabled={lines.length === 1}
                onClick={() => setLines(lines.toSpliced(at, 1))}
              />
            </div>
          );
        })}
        <div>
          <Button small icon={Plus} onClick={() => setLines([...lines, BLANK])}>
            Add a line
          </Button>
        </div>
      </fieldset>
    </FormDialog>
  );
}
