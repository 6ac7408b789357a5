import { ChevronDown } from "lucide-react";
import { useCase } from "../case/context";
import { useShortcuts } from "../keys/shortcuts";
import { Button } from "../ui/Button";
import { Menu } from "../ui/Menu";
import { useDesk } from "./desk";
import { ENDINGS } from "./forms/stages";
import { isClosed } from "./model";

export function CaseMenu() {
  const [bench, { open, setTab }] = [useCase(), useDesk()];
  const closed = isClosed(bench);
  const over = closed && bench.case.case_status !== "quarantined";
  const giveBack = () => over || open({ name: "return" });
  useShortcuts("Review", [
    { keys: "Shift+r", label: "Return for rework", run: giveBack },
    { keys: "g s", label: "Show the stage", run: () => setTab("stage") },
    { keys: "g h", label: "Show the history", run: () => setTab("history") },
  ]);
  const endings = (["quarantine", "reject", "cancel"] as const).map((how) => ({
    label: ENDINGS[how].title,
    danger: true,
    apart: how === "quarantine",
    disabled: how === "quarantine" ? closed : over,
    run: () => open({ name: "end", how }),
  }));
  return (
    <Menu
      items={[
        { label: "Rights Record", run: () => open({ name: "rights" }) },
        { label: "External processing", run: () => open({ name: "external" }) },
        { label: "Who may view it", run: () => open({ name: "access" }) },
        { label: "Promotion to global", run: () => open({ name: "promotion" }) },
        {
          label: "Approve with a note",
          disabled: bench.next_step?.deed !== "approve",
          run: () => open({ name: "approve" }),
        },
        { label: "Return for rework", keys: "Shift+r", disabled: over, run: giveBack },
        ...endings,
      ]}
    >
      <Button kind="quiet" small aria-label="Case actions">
        Case <ChevronDown />
      </Button>
    </Menu>
  );
}
