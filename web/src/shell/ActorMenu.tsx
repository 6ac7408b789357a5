import { Check, ChevronDown, LogOut, UserRound } from "lucide-react";
import { useState } from "react";
import { useShortcuts } from "../keys/shortcuts";
import { signOut } from "../session/entry";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { Menu, type MenuItem } from "../ui/Menu";
import { actorName, count, words } from "../ui/words";

export function ActorMenu() {
  const { me, actAs } = useSession();
  const [open, setOpen] = useState(false);
  const demo = me.stand_ins.length > 0;
  useShortcuts("Everywhere", [
    { keys: "u", label: demo ? "Switch role" : "Your account", run: () => setOpen(true) },
  ]);
  const standIns = me.stand_ins.map(({ name, roles }): MenuItem => ({
    label: actorName(name),
    icon: name === me.name ? Check : UserRound,
    note: roles.join() !== name && count(roles.length, "role"),
    run: () => actAs(name),
  }));
  const roles = me.roles.map((role): MenuItem => ({
    label: words(role),
    icon: Check,
    disabled: true,
    run: () => undefined,
  }));
  return (
    <Menu
      open={open}
      onOpenChange={setOpen}
      heading={demo ? "Demo: switch role" : "Your roles"}
      items={[
        ...(demo ? standIns : roles),
        { label: "Sign out", icon: LogOut, apart: true, run: () => void signOut() },
      ]}
    >
      <Button icon={UserRound} aria-label={`Signed in as ${actorName(me.name)}`}>
        {actorName(me.name)}
        <ChevronDown />
      </Button>
    </Menu>
  );
}
