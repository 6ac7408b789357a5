from pergamum.domain.change import Change, Disposition
from pergamum.domain.wire.common import View


class ComparisonView(View):
    baseline_case_id: str | None
    changes: tuple[Change, ...]
    disposition: Disposition | None
