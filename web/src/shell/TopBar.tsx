import { Keyboard, SunMoon, WifiOff } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { useLive } from "../api/live";
import { ShortcutSheet } from "../keys/ShortcutSheet";
import { useShortcuts } from "../keys/shortcuts";
import { Bell } from "../notifications/Bell";
import { useMe } from "../session/session";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { ActorMenu } from "./ActorMenu";
import { Logo } from "./Logo";
import { pageAt, PAGES } from "./pages";
import styles from "./shell.module.css";
import { switchTheme } from "./theme";

export function TopBar({ caseId }: { caseId?: string }) {
  const [location, navigate] = useLocation();
  const [sheet, setSheet] = useState(false);
  const { scope, appearance } = useMe();
  const connected = useLive();
  useShortcuts("Everywhere", [
    { keys: "?", label: "Show these shortcuts", run: () => setSheet(true) },
    ...PAGES.map(({ path, title, keys }) => ({
      keys,
      label: `Go to the ${title.toLowerCase()}`,
      run: () => navigate(path),
    })),
  ]);
  return (
    <header className={styles.bar}>
      <Logo appearance={appearance} height={20} />
      <strong className="clipped">{appearance.name}</strong>
      <Badge title={`You work in ${scope}`}>
        <span className={`clipped ${styles.scope}`}>{scope}</span>
      </Badge>
      <nav aria-label="Pages" className="row grow">
        {PAGES.map((page) => (
          <Link
            key={page.path}
            href={page.path}
            aria-current={!caseId && page === pageAt(location) ? "page" : undefined}
          >
            {page.title}
          </Link>
        ))}
        {caseId && (
          <span aria-current="page" className="clipped">
            {caseId}
          </span>
        )}
      </nav>
      <span role="status">
        {!connected && (
          <Badge tone="amber" icon={WifiOff}>
            Reconnecting
          </Badge>
        )}
      </span>
      <Bell />
      <Button
        kind="quiet"
        icon={Keyboard}
        label="Keyboard shortcuts"
        onClick={() => setSheet(true)}
      />
      <Button
        kind="quiet"
        icon={SunMoon}
        label="Switch between light and dark"
        onClick={switchTheme}
      />
      <ActorMenu />
      {sheet && <ShortcutSheet onClose={() => setSheet(false)} />}
    </header>
  );
}
