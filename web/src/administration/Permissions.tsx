import { Check } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../api/client";
import { useMe } from "../session/session";
import { Await } from "../ui/states";
import { words } from "../ui/words";
import styles from "./administration.module.css";
import { DUTIES, ROLES } from "./fields";
import { usePermissions } from "./reads";
import { Section } from "./Section";

export function Permissions() {
  const { roles } = useMe();
  const [named, setNamed] = useState("regulatory-draft");
  const rows = (permissions: Schema<"PermissionView">[] = []) =>
    permissions.map((one) => (
      <tr key={one.name}>
        <th scope="row">{words(one.description)}</th>
        {ROLES.map((role) => (
          <td key={role} data-own={roles.includes(role) || undefined}>
            {one.roles.includes(role) && <Check role="img" aria-label="Yes" />}
          </td>
        ))}
      </tr>
    ));
  return (
    <Section
      title="Roles and permissions"
      lead="What each role may do in this scope; yours are tinted. Only people decide, and the source's rights and four eyes apply on top."
    >
      <Await query={usePermissions()} what="the permissions">
        {({ privileges, profiles }) => (
          <table className={`${styles.table} ${styles.matrix}`}>
            <thead>
              <tr>
                <th scope="col">At any stage</th>
                {ROLES.map((role) => (
                  <th key={role} scope="col" title={DUTIES[role]}>
                    {words(role)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{rows(privileges)}</tbody>
            <tbody>
              <tr>
                <th scope="rowgroup" colSpan={ROLES.length + 1} className={styles.divider}>
                  <label className="row muted small">
                    By stage, under the profile
                    <select value={named} onChange={({ target }) => setNamed(target.value)}>
                      {profiles.map(({ profile }) => (
                        <option key={profile}>{profile}</option>
                      ))}
                    </select>
                  </label>
                </th>
              </tr>
              {rows(profiles.find(({ profile }) => profile === named)?.stages)}
            </tbody>
          </table>
        )}
      </Await>
    </Section>
  );
}
