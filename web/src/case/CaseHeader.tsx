import { useCase } from "./context";

export function CaseHeader() {
  return <h1 className="toolbar">{useCase().case.case_id}</h1>;
}
