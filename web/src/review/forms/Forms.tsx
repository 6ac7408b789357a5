import { External } from "../../agents/External";
import { CaptureSource } from "../../board/CaptureSource";
import { useCase } from "../../case/context";
import { Comments } from "../../comments/Comments";
import { RightsRecord } from "../../rights/RightsRecord";
import { Access } from "../../sharing/Access";
import { Promotion } from "../../sharing/Promotion";
import { Dialog, DialogBody } from "../../ui/Dialog";
import { useDesk } from "../desk";
import { Provenance } from "../Provenance";
import { titleOf } from "../wording";
import { DecisionForm } from "./DecisionForm";
import { ExceptionForm } from "./ExceptionForm";
import { EvidenceForm, ProposeForm } from "./offers";
import { AdmitForm, ApproveForm, EndForm, ReturnForm } from "./stages";

export function Forms() {
  const { form, close } = useDesk();
  const { case_id, version, case_status } = useCase().case;
  switch (form?.name) {
    case undefined:
      return null;
    case "decide":
      return <DecisionForm {...form} />;
    case "evidence":
      return <EvidenceForm proposal={form.proposal} />;
    case "propose":
      return <ProposeForm field={form.field} />;
    case "except":
      return <ExceptionForm findings={form.findings} />;
    case "return":
      return <ReturnForm stage={form.stage} />;
    case "end":
      return <EndForm how={form.how} />;
    case "approve":
      return <ApproveForm />;
    case "admit":
      return <AdmitForm />;
    case "upload":
      return (
        case_status === "new" && (
          <Dialog title="Upload the source" onClose={close}>
            <DialogBody>
              <CaptureSource caseId={case_id} version={version} />
            </DialogBody>
          </Dialog>
        )
      );
    case "rights":
      return <RightsRecord onClose={close} />;
    case "external":
      return <External onClose={close} />;
    case "access":
      return <Access onClose={close} />;
    case "promotion":
      return <Promotion onClose={close} />;
    case "provenance":
      return <Provenance proposal={form.proposal} onClose={close} />;
    case "comment":
      return (
        <Dialog title={`Comments: ${titleOf(form.proposal)}`} onClose={close}>
          <DialogBody>
            <Comments about={form.proposal.proposal_id} />
          </DialogBody>
        </Dialog>
      );
  }
}
