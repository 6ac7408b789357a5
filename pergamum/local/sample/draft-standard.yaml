# A fictional standard. After a change, run: python -m pergamum.local.sample.generate
#
# Paragraphs, points, Application Requirements and footnotes are numbered by the generator.
# {name} stands for the number of the paragraph with that key; [^name] is a footnote mark.

title: LSRS N1 Light and Noise
series: Lemurian Sustainability Reporting Standards
status: Exposure draft
date: 16 March 2026
publisher: Lemuria Sustainability Standards Board
cover_note: >-
  This document is fictional. It was written as a sample for Pergamum Pulse. Lemuria, its Board
  and this standard do not exist, and nothing here places a duty on anyone.

notices:
  - heading: Copyright
    text:
      - © 2026 Lemuria Sustainability Standards Board.
      - >-
        This document is licensed under the Creative Commons Attribution 4.0 International licence
        (CC BY 4.0). Anyone is free to copy, share and adapt it, on condition that they credit the
        Board and say what they changed.
      - Published by the Lemuria Sustainability Standards Board.
  - heading: Status of this document
    text:
      - >-
        This exposure draft sets out proposals for public comment. The Board has not adopted it,
        and expects to revise it in the light of the replies and of a field test with ports,
        quarries, growers and distribution centres.
  - heading: Why the Board is proposing this standard
    text:
      - >-
        Light and noise leave no residue, and so they are missing from most inventories of
        pollution. Yet a floodlit yard can turn hatchling turtles away from the sea, and a night
        shift can cost a whole street its sleep. Both harms stop when their source is switched off,
        which makes them unusually cheap to mend once someone has measured them.
      - >-
        Of the reports that the Board studied, few named a site and no two used the same unit. The
        proposals therefore ask for a small number of figures, measured in one way, for the places
        where they matter most.
  - heading: Invitation to comment
    text:
      - >-
        The Board would most like to hear whether the screening distances catch the right sites,
        whether the metrics can be drawn from records that undertakings already keep, and whether
        the reliefs for the first years are long enough. The comment period lasts 120 days.
  - heading: How to read it
    text:
      - >-
        Numbered paragraphs say what is to be disclosed. The boxes that follow each section hold
        Application Requirements (AR), which say how, and carry the same weight. The appendix
        explains the terms that have a special meaning.

sections:
  - level: 1
    heading: Objective
    paragraphs:
      - key: objective
        text: >-
          This Standard sets out what an undertaking reports about the artificial light and the
          noise that escape from its operations. Its purpose is to let a reader judge
        points:
          - where that light and noise reach people or wildlife, and with what consequences;
          - what the undertaking is doing to keep nights dark and quiet, and whether it works; and
          - how limits on light and noise could change its costs, its revenue or its working hours.
      - key: applies
        text: >-
          The undertaking shall apply this Standard when it operates at least one exposed site, or
          when its materiality assessment finds light or noise to be material for another reason.
      - text: >-
          An undertaking that finds neither light nor noise to be material need not give the
          disclosures in this Standard. It shall state that conclusion and the year in which it
          last screened its sites.
      - text: >-
          This Standard covers emissions that cross a site boundary, whether through air, ground or
          water. The exposure of workers inside the boundary is a matter of occupational health and
          is reported under LSRS W2 Safe Work.
    requirements:
      - for: [applies]
        caption: Sites in scope
        text: >-
          The undertaking shall count every site whose lighting or working hours it controls,
          whether it owns or leases the land. A vessel or a mobile plant counts as a site when it
          stays in one place for more than 30 consecutive nights.

  - level: 1
    heading: Impacts, risks and opportunities
  - level: 2
    heading: Disclosure Requirement N1-1 – Screening of sites
    paragraphs:
      - key: screening
        text: >-
          The undertaking shall describe how it screened its sites for light and noise, including
          the maps and surveys that it relied on and the date of each.
      - key: exposed
        text: "The undertaking shall treat a site as exposed if it operates at night and lies:"
        points:
          - within 500 metres of a home, a hospital or a boarding school;
          - text: "within 2 kilometres of a sensitive habitat, such as:"
            points:
              - a beach where turtles or seabirds nest;
              - a roost or feeding route of bats; or
              - a wetland where migrating birds rest; or
          - inside a dark-sky reserve or a designated quiet area.[^reserves]
      - key: site_list
        text: >-
          The undertaking shall list its exposed sites, giving for each its location, its main
          activity and the sensitive receptors nearby. Where it has more than 25 exposed sites, it
          may list the 25 with the greatest impact and group the remainder by region.
      - text: >-
          The undertaking shall not leave a site off the list merely because the site complies with
          its permit or because nobody has complained about it.
    requirements:
      - for: [screening, exposed]
        caption: Measuring distances
        text: >-
          Distances shall be measured in a straight line from the nearest point of the site
          boundary. Over open water, where light and sound carry further, the undertaking shall
          double each distance in paragraph {exposed}.
      - for: [site_list]
        caption: Ranking sites by impact
        text: "In ranking its exposed sites, the undertaking should weigh:"
        points:
          - the number of people who sleep within reach of the site;
          - the rarity of the species affected, and the seasons in which they breed or migrate; and
          - how dark and how quiet the place would be if the site were closed.

  - level: 2
    heading: Disclosure Requirement N1-2 – Policies
    paragraphs:
      - key: policies
        text: >-
          The undertaking shall describe its policies on outdoor lighting and on noise, name the
          most senior role that answers for them, and say which sites they leave out.
      - key: policy_content
        text: "The description shall say whether the policies:"
        points:
          - demand a stated purpose for every outdoor luminaire before it is installed;
          - set a curfew after which lighting is dimmed and loud work stops;
          - bind the hauliers, builders and other contractors who work at its sites; and
          - apply to the design of new sites as well as to the running of existing ones.
      - key: safety
        text: >-
          Where the undertaking keeps lights or alarms on for safety or security, it should explain
          how it established that a lower level would not serve. An undertaking that has no policy
          shall say so, and may give the date by which it expects to adopt one.
    requirements:
      - for: [safety]
        caption: Signals required by law
        text: >-
          Navigation lights, aircraft warning beacons and emergency sirens that the law prescribes
          need not be justified. The undertaking should nevertheless report whether it has chosen
          the least disturbing form that the law allows, such as a beacon that lights only when an
          aircraft approaches.

  - level: 2
    heading: Disclosure Requirement N1-3 – Actions and resources
    paragraphs:
      - key: actions
        text: >-
          The undertaking shall disclose the main actions that it took during the reporting period
          to lessen light and noise, and those that it has funded for the next three years.
      - key: hierarchy
        text: "The undertaking shall assign each action to one of these steps:"
        points:
          - avoidance, where a source is removed or its work is moved to the daytime;
          - text: "reduction at the source, for example by:"
            points:
              - shielding, lowering or dimming luminaires;
              - fitting timers and motion sensors; or
              - enclosing machinery, or replacing it with a quieter kind;
          - interception, where a barrier, an earth bank or a belt of trees blocks the path; or
          - protection of the receptor, as when a neighbour's windows are insulated.
      - key: spending
        text: >-
          The undertaking shall disclose the capital and operating expenditure on those actions. It
          shall not present a payment of compensation, or the purchase of an affected home, as a
          reduction in light or noise.
    requirements:
      - for: [actions, hierarchy]
        caption: Showing that an action worked
        text: "For each completed action at an exposed site, the undertaking shall report:"
        points:
          - the level at the most affected receptor before the action and after it;
          - text: "whether the two measurements were comparable in:"
            points:
              - season and time of night;
              - wind, cloud and moonlight; and
              - the amount of work under way at the site; and
          - any side effect, such as traffic pushed on to another road or into the early morning.
      - for: [spending]
        caption: Spending with several purposes
        text: >-
          Replacing lamps to save energy can make light pollution worse, because efficient lamps
          are often brighter and bluer. The undertaking may include such spending only where the
          new installation sends less light beyond the site boundary than the old one did.

  - level: 2
    heading: Disclosure Requirement N1-4 – Neighbours and complaints
    paragraphs:
      - key: channels
        text: >-
          The undertaking shall explain how people who live near an exposed site can report a
          disturbance while it is happening, who on the night shift has the authority to stop its
          cause, and how neighbours are warned of unusual work. The explanation shall cover people
          who do not read the local language or have no access to the internet, and people who stay
          in the area for only part of the year, such as herders, fishers and seasonal workers.
      - key: complaints
        text: "The undertaking shall disclose, separately for light and for noise:"
        points:
          - the number of complaints received, directly or through a public authority;
          - the percentage of them that it resolved within 30 days; and
          - the number and total amount of fines, and any order that limited its working hours.
      - text: >-
          The undertaking shall not publish information from which a complainant could be
          identified.
    requirements:
      - for: [complaints]
        caption: Counting complaints
        text: >-
          Reports from one household about one night count as a single complaint. A complaint is
          resolved when its cause has ended and the complainant has been told; an acknowledgement
          alone does not resolve it. The undertaking may give the number of households beside the
          number of complaints.

  - level: 1
    heading: Metrics and targets
  - level: 2
    heading: Disclosure Requirement N1-5 – Targets
    paragraphs:
      - key: targets
        text: >-
          The undertaking shall disclose its targets for light and noise. For each target it shall
          give the sites covered, the base year, the level to be reached, the year by which it is
          to be reached and the progress made so far.
      - key: target_basis
        text: >-
          The undertaking shall state whether each target merely repeats a legal limit or goes
          beyond it. Targets should be set for the level at the receptor, since a site can emit
          less in total while its nearest neighbour receives more.
    requirements:
      - for: [targets, target_basis]
        caption: Choosing a base year
        text: >-
          The base year shall be a year of ordinary operation. The undertaking shall restate the
          base-year figure when acquisitions, disposals or a change of method alter it by more than
          10 per cent, and shall show the figure before and after the restatement.

  - level: 2
    heading: Disclosure Requirement N1-6 – Artificial light at night
  - level: 3
    heading: Light emitted
    paragraphs:
      - key: flux
        text: >-
          The undertaking shall disclose the installed luminous flux of its outdoor lighting, in
          lumens, in total and for each exposed site.
      - key: flux_breakdown
        text: "The undertaking shall give the percentage of that flux which:"
        points:
          - is emitted above the horizontal;
          - comes from lamps with a colour temperature above 3,000 kelvin;[^blue] and
          - is switched off, or dimmed by at least half, during the curfew.
      - key: glasshouses
        text: >-
          Indoor lighting that shines out through a transparent roof or wall, as from a glasshouse
          or an atrium, shall be reported as a separate figure. Illuminated signs and screens shall
          be reported by their area and their greatest luminance at night.
  - level: 3
    heading: Light received
    paragraphs:
      - key: trespass
        text: >-
          The undertaking shall disclose the number of exposed sites at which light trespass
          exceeded the reference level in Table 1, and the highest value found at each of them.
      - text: >-
          The undertaking may add an estimate of its contribution to skyglow, provided that it
          names the model used and the distance over which the model was run.
    table:
      caption: "Table 1: Reference levels at the receptor during the night"
      widths: [0.2, 0.42, 0.19, 0.19]
      rows:
        - [Zone, Typical surroundings, Light trespass (lux), Night noise (dB)]
        - [Natural, Sensitive habitats and dark-sky reserves, "0.1", "35"]
        - [Rural, Farmland and villages without street lighting, "1", "40"]
        - [Residential, "Towns and suburbs, with their hospitals and boarding schools", "2", "45"]
        - [Mixed, City centres and homes beside ports or industry, "5", "50"]
    requirements:
      - for: [flux, flux_breakdown]
        caption: Compiling the inventory of luminaires
        text: "When it compiles its inventory of outdoor lighting, the undertaking shall:"
        points:
          - use the flux that the manufacturer declares for the whole luminaire when new;
          - allow for the angle at which each luminaire is actually mounted; and
          - include temporary floodlights that were in use on more than 30 nights of the year.
      - for: [trespass]
        caption: Measuring light trespass
        text: >-
          Light trespass shall be measured on a vertical plane that faces the site, at the window
          of the most affected dwelling or at the edge of the habitat. The undertaking shall:
        points:
          - take readings on a dry night, when the moon is below the horizon;
          - text: "separate its own light from that of other sources, either by:"
            points:
              - taking one reading with its lighting on and another with it off; or
              - screening the meter from the site, where switching off would be unsafe;
          - use a meter that was calibrated during the previous 24 months; and
          - repeat the readings after any change that adds a tenth or more to the installed flux.
      - for: [trespass]
        caption: Assigning a zone
        text: >-
          The zone is that of the receptor, not that of the site. Where a receptor could belong to
          two zones, the undertaking shall use the one with the lower reference level.

  - level: 2
    heading: Disclosure Requirement N1-7 – Noise
  - level: 3
    heading: Noise in air
    paragraphs:
      - key: night_noise
        text: >-
          For each exposed site, the undertaking shall disclose the night noise level at the most
          affected sensitive receptor, and say whether that level was measured or modelled.
      - key: people
        text: "The undertaking shall also disclose:"
        points:
          - >-
            the estimated number of people at whose homes noise from its sites exceeds the reference
            level in Table 1;
          - text: "the number of nights on which it carried out:"
            points:
              - blasting or pile driving;
              - flaring or the venting of steam; or
              - the loading of ships, trains or lorries in the open air; and
          - the change in both figures since the previous period, with the reasons for it.
      - key: averaging
        text: >-
          The undertaking shall not average noise levels across sites. A quiet night in one place
          does not make up for a loud night in another.[^decibels]
  - level: 3
    heading: Noise under water
    paragraphs:
      - key: underwater
        text: >-
          An undertaking that drives piles, dredges or makes seismic surveys at sea or in inland
          waters shall disclose the number of days on which it did so, the area affected, and how
          many of those days fell within the breeding or migration season of a protected species.
      - text: >-
          An undertaking that operates ships should disclose the share of the distance sailed
          through sensitive habitats at a speed of 10 knots or less.
    requirements:
      - for: [night_noise, people]
        caption: Measuring and modelling noise
        text: >-
          A measured level shall rest on at least seven nights of ordinary operation. The
          undertaking may use a model instead, if it has checked that model against measurements at
          the same site within the last three years. In either case it shall:
        points:
          - leave out periods of rain and of wind above 5 metres per second;
          - text: "add 5 dB to the result where the noise has:"
            points:
              - a distinct tone, such as the hum of a transformer or the whine of a fan; or
              - repeated impulses, such as hammering or the setting down of containers;
          - include vehicles that queue at its gates, even when they stand on a public road; and
          - state the uncertainty of the result in decibels.
      - for: [people]
        caption: Estimating the number of people
        text: >-
          The undertaking may multiply the number of dwellings inside the noise contour by the
          average size of a household in the district. Hospitals, care homes and boarding schools
          shall be counted by their beds.
      - for: [underwater]
        caption: Area affected under water
        text: >-
          The area affected is that within which the most sensitive species known to be present
          would be expected to change its behaviour. The undertaking shall name that species and
          the source of the threshold that it used, and should describe any bubble curtain, gradual
          start or watch for marine mammals.

  - level: 2
    heading: Disclosure Requirement N1-8 – Financial effects
    paragraphs:
      - key: revenue
        text: >-
          The undertaking shall disclose the share of its net revenue that depends on night work at
          exposed sites, with a breakdown by activity.
      - key: effects
        text: >-
          Where that share is more than 5 per cent, the undertaking shall estimate the financial
          effect of:
        points:
          - bringing every exposed site within the reference levels in Table 1;
          - any limit on working hours that an authority has proposed or imposed; and
          - claims by neighbours that were still open at the end of the reporting period.
      - key: savings
        text: >-
          The undertaking may describe related opportunities, such as lower electricity bills or
          permission to deliver at night with quieter vehicles. It shall not net them against the
          effects disclosed under paragraph {effects}.
    requirements:
      - for: [revenue, effects]
        caption: Revenue that depends on night work
        text: >-
          Revenue depends on night work if it would be lost, and not merely delayed, were the site
          to close every night for a year. The undertaking shall reconcile the total from which the
          share is calculated to its financial statements. An estimate may be given as a range.

  - level: 1
    heading: Transition
    paragraphs:
      - key: first_year
        text: >-
          In its first report under this Standard, the undertaking is not required to give figures
          for the previous period.
      - key: reliefs
        text: "For its first two reporting periods, an undertaking with fewer than 250 employees may:"
        points:
          - estimate installed luminous flux from the electricity that its outdoor lighting uses; and
          - omit the estimates of financial effect in paragraph {effects}.
      - text: >-
          An undertaking that uses a relief shall say which one, and when it expects to report in
          full.
    requirements:
      - for: [first_year, reliefs]
        caption: Newly acquired sites
        text: >-
          A site acquired during the last six months of a reporting period may be left out of the
          metrics for that period. It shall still be screened, and listed under paragraph
          {site_list} if it proves to be exposed.

appendix:
  heading: "Appendix A: Defined terms"
  introduction: This appendix is part of the Standard. Its terms have these meanings throughout.
  terms:
    Colour temperature: >-
      means the measure, in kelvin, of how warm or cool the light of a lamp appears. Higher values
      indicate bluer light.
    Curfew: >-
      means the part of the night during which the undertaking has committed itself to less light
      or less noise than at other times.
    Exposed site: means a site that meets the conditions in paragraph {exposed}.
    Light trespass: >-
      means light from a site that falls where it is neither needed nor wanted, beyond the site
      boundary. It is expressed in lux.
    Luminaire: >-
      means a complete light fitting, with its lamp and the parts that direct, shield or filter the
      light.
    Luminous flux: means the total amount of visible light that a source emits, expressed in lumens.
    Night: >-
      means, for light, the time from sunset to sunrise and, for noise, the eight hours that begin
      at 22:00 local time.
    Night noise level: >-
      means the A-weighted sound level outside a receptor, averaged by energy over all the nights on
      which the site operated during the reporting period.
    Quiet area: >-
      means a place that a public authority has set aside so that natural sound is the main thing
      to be heard there.
    Reference level: >-
      means a value in Table 1. It marks the point at which reporting begins, and is neither a legal
      limit nor a level known to be harmless.
    Sensitive habitat: >-
      means a place on which a species depends for feeding, breeding or migration, where there is
      evidence that light or noise disturbs that species.
    Sensitive receptor: >-
      means a building in which people sleep, or a sensitive habitat, that light or noise from a
      site can reach.
    Site boundary: >-
      means the edge of the land or water that the undertaking controls, together with the air
      above it.
    Skyglow: >-
      means the brightening of the night sky by artificial light that is scattered in the
      atmosphere.

footnotes:
  reserves: >-
    The Board keeps a register of the reserves and quiet areas that Lemurian authorities have
    designated. Elsewhere, the nearest local equivalent applies.
  blue: >-
    Bluer light scatters more widely in the air and attracts more insects than amber light of the
    same brightness.
  decibels: >-
    The decibel scale is logarithmic: two equal sources together are about 3 dB louder than either
    one alone.
