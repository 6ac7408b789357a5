import { Sparkles } from "lucide-react";
import type { Proposal } from "../review/model";
import { Badge } from "../ui/Badge";
import { Facts } from "../ui/Field";
import { actorName } from "../ui/words";
import styles from "./agents.module.css";
import { agentName, isPrompted, making } from "./wording";

/** Who made a proposal; unfolded, how. */
export function Maker({ proposal }: { proposal: Proposal }) {
  if (!proposal.agent_profile) return null;
  return (
    <details className={styles.maker}>
      <summary>
        {proposal.agent ? agentName(proposal.agent) : actorName(proposal.generated_by)}{" "}
        {isPrompted(proposal) && (
          <Badge tone="purple" icon={Sparkles}>
            Language model
          </Badge>
        )}
      </summary>
      <Facts rows={making(proposal)} />
    </details>
  );
}
