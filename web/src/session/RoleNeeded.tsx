import { UserRoundCog } from "lucide-react";
import type { ReactNode } from "react";
import type { Schema } from "../api/client";
import { useSession } from "./session";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { actorName } from "../ui/words";

interface Props {
  role: Schema<"Role">;
  /** Actors who hold the Role and still may not do it. */
  except?: readonly string[];
  children: ReactNode;
}

/** Says whom something takes. In the demo tenant, it offers to become them. */
export function RoleNeeded({ role, except, children }: Props) {
  const { standIn, actAs } = useSession();
  const other = standIn(role, except);
  return (
    <Notice tone="amber">
      <div className="row wrap">
        <span className="grow">{children}</span>
        {other && (
          <Button small icon={UserRoundCog} onClick={() => actAs(other)}>
            Switch to {actorName(other).toLowerCase()}
          </Button>
        )}
      </div>
    </Notice>
  );
}
