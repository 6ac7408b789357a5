# Series whose members are cited by number. The key starts the identifier: `esrs:e1`.
esrs: {names: [ESRS, NEIS], terms_in_bold_italic: true}
ifrs: {names: [IFRS, NIIF]}
ias: {names: [IAS, NIC]}
gri: {names: [GRI]}
iso: {names: [ISO, ISO/IEC, ISO/TS, ISO/TR, EN ISO, EN ISO/IEC, EN-ISO/IEC]}
iec: {names: [IEC]}
ieee: {names: [IEEE]}
rfc: {names: [RFC]}
