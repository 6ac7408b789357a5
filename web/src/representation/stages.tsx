import { Hourglass } from "lucide-react";
import { createContext, use } from "react";
import type { Schema } from "../api/client";
import { useCase } from "../case/context";
import { useSession } from "../session/session";
import { Empty } from "../ui/states";
import { words } from "../ui/words";

type Step = Schema<"Step">;

/** A profile names its own stages, so they are known by the steps that they run. */
export const StagesContext = createContext<Partial<Record<Step, string>>>({});

export function useStageOf(step: Step) {
  const { stages, current_stage } = useCase().case;
  const name = use(StagesContext)[step];
  const stage = stages.find((one) => one.name === name);
  return stage && { ...stage, isCurrent: name === current_stage };
}

/** Why the signed-in actor cannot change the extraction now, or null if they can. */
export function useObstacle(): string | null {
  const { gate, acting_for, case: now } = useCase();
  const stage = useStageOf("build_ast");
  const { holds } = useSession();
  if (!gate || !stage) return "The case is closed, so its structure cannot change.";
  if (!stage.isCurrent) return `To change this, return the case to ${words(stage.name)}.`;
  if (!holds(stage.role) && !acting_for)
    return `Changing this takes the Role ${words(stage.role)}.`;
  return now.case_status === "active" ? "The source is being read. Wait until that ends." : null;
}

/** Says at which stage an empty tab fills. `what` is as in "No chunks yet". */
export function NotYet({ what, step }: { what: string; step: Step }) {
  const stage = useStageOf(step);
  const { gate, case: now } = useCase();
  if (!stage) return <Empty title={`No ${what}`}>This case’s profile has no such stage.</Empty>;
  const name = words(stage.name);
  if (!gate) return <Empty title={`No ${what}`}>The case closed before {name}.</Empty>;
  return (
    <Empty icon={Hourglass} title={`No ${what} yet`}>
      {stage.isCurrent && now.case_status === "active"
        ? `${name} is running. This tab fills when it ends.`
        : `This tab fills at the stage ${name}.`}
    </Empty>
  );
}
