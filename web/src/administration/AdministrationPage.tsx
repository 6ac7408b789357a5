import { Lock } from "lucide-react";
import { Suspense } from "react";
import { Link, useSearch } from "wouter";
import { useSession } from "../session/session";
import { Contained } from "../shell/Contained";
import { Empty, Loading } from "../ui/states";
import styles from "./administration.module.css";
import { GROUPS, SECTIONS } from "./sections";

export function AdministrationPage() {
  const { me, may } = useSession();
  const named = new URLSearchParams(useSearch()).get("section");
  const shown = GROUPS.flatMap((group) => SECTIONS.filter((one) => one.group === group)).filter(
    ({ privilege, scopes }) =>
      (!privilege || [privilege].flat().some(may)) && (!scopes || scopes.includes(me.scope_kind)),
  );
  const current = named ? shown.find((one) => one.name === named) : shown[0];
  return (
    <div className={styles.page}>
      <h1 className="unseen">Administration</h1>
      <nav className={styles.list} aria-label="Administration">
        {shown.map(({ name, title, group }, index) => (
          <div key={name}>
            {group !== shown[index - 1]?.group && <p className="overline">{group}</p>}
            <Link
              href={`/administration?section=${name}`}
              aria-current={name === current?.name ? "page" : undefined}
            >
              {title}
            </Link>
          </div>
        ))}
      </nav>
      <div className={styles.content}>
        {current ? (
          <Contained key={current.name} what="this section">
            <Suspense fallback={<Loading what="this section" />}>
              <current.Section />
            </Suspense>
          </Contained>
        ) : (
          <Empty icon={Lock} title="This section is not open to you">
            Your roles do not include it. An administrator can change them.
          </Empty>
        )}
      </div>
    </div>
  );
}
