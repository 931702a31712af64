# The parts between BEGIN and END are stamped by `make spec`. The rest is written by hand.
openapi: '3.0.3'
info:
  title: Referee
  version: '1.1.0'
  description: |
    Referee resolves tabletop combat and shows its working. It knows two games,
    Faded and Envious, which belong to their authors; Referee is unofficial.

    The service stores nothing. Send sheets with each request, and keep the sheets
    or the encounter that come back.

    **A client needs no rules of its own.** Give sheets their `techniques`, start an
    encounter, show the menu from `encounter/options`, and send the chosen action to
    `encounter/act`. `include` adds the board and what happened as data, and
    `audience` adds a view that is safe to show to one side's players.

    **A table of players.** Give sheets a `played_by`, and pass on what each player types
    as a `command`, with `as`. Whoever has a choice to make is asked, as a turn like any other.

    **Inventions.** A sheet's `effects`, its `cues` and the `then` of its techniques make a boss, a poison or an
    ambush out of the GM's own actions. Menus, odds and forecasts all count them.

    **Dice.** Each named roll has a stream of its own: the SHA-256 digests of
    `<seed>:<roll name>:<n>` in UTF-8, for `n` = 0, 1, 2 and onwards, end to end.
    A byte of `256 - 256 % sides` or more is thrown away; any other gives the next
    die, as the byte modulo `sides`, plus 1. Dice thrown at the table go in `rolls`.

    **Bodies** are at most 1 MiB, with any `Content-Type` or none. All are JSON but the
    table of `sheets/import`. Nothing is guessed or dropped: an unknown field, a quoted
    number or a `null` is an error that says how to mend it. An empty `[]` and an empty
    `{}` stand for each other. `Accept: text/plain` gets an answer as readable lines.

    **Errors** are RFC 9457 problem documents. Tell them apart by `code`, and show
    `detail`. A 409 is a sound request that the rules forbid; a 422 needs mending.
    No error is over 64 KiB, so what it quotes may be cut short.

    **Later releases** may add routes, optional request fields, response fields,
    events and error codes. Clients should ignore response fields that they do not know.

    **Extensions.** `x-advanced` marks a field that a form may fold away.
    `x-combatant` marks text that is the id of someone in the fight.
    `x-technique` marks text that is the name of one of the sheet's own techniques.
    `x-only-with` lists the values that a field beside this one must have, for this one to apply.
    `x-scored-in` names the part of the actor's sheet that must give the chosen value a score.
    `x-setbacks` lists the outcomes that are bad news for the actor.
    `x-patches` names the schema of which an object is a JSON merge patch.
    `x-keys` lists the keys that a map takes; one that ends in `/` may be followed by any name.
    `x-either` lists two members, of which an object needs one.
    `x-read-first` lists the fields of an object that say how to read the rest.
    `x-key-max-length` is the most characters in a key of a map; like a name, a key
    is never empty and has no control characters.
    `x-messages` gives the schemas of what is sent and received over a WebSocket.
    `x-stamp` is the source of this document's repeated parts, and clients can ignore it.
servers:
  - {url: ., description: The server that this document came from.}
security:
  - {}
  - {token: []}

tags:
  # BEGIN stamped tags: `make spec` rewrites everything from here to END.
  - {name: Faded, description: Resolve one action of Faded.}
  - {name: Faded odds, description: The exact odds of an action of Faded.}
  - {name: Faded fights, description: Prepare or run a whole fight in Faded.}
  - {name: Envious, description: Resolve one action of Envious.}
  - {name: Envious odds, description: The exact odds of an action of Envious.}
  - {name: Envious fights, description: Prepare or run a whole fight in Envious.}
  # END stamped tags
  - {name: Rooms, description: Relay messages between a GM's browser and the players'.}
  - {name: Discovery, description: What the service knows.}
  - {name: Pages, description: For people with a browser.}
  - {name: Operations, description: For those who run the service.}

# What is written by hand of each action. `make spec` joins it to what the game's actions.go declares, and
# stamps the action's routes and schemas. That gives its title, roles and rolls, and where it may be used.
#
#   description   What it does.
#   rolls         A sentence on its dice, where the one that is made from its declaration would not say enough.
#   parameters    The name of each one's schema, under components. <Game> stands for the game's name.
#   required      The parameters that it needs.
#   either        Two parameters, of which it needs one.
#   outcomes      How it can end. Left out, `done`.
#   always        Those of the game's `details` that its result always has,
#   sometimes     and those that it may have.
#   any_result    True if it stands for another action, and so may have any outcome and detail of its game.
#   example       A body for its route, if it has one. Its odds take the same, less the dice.
#
# A game's `examples` are the bodies of its other routes. Those of a fight begin with `start`'s sheets or
# with `fight`, and `table` is a spreadsheet. `help` is a part of its help on commands. A game that asks questions
# adds `players`, a fight in which `command` leads to one; `asked`, in which one is open; its `answer`; and a `partial`
# script. Its `stock` may list `clock` and `rulings`, to have those schemas stamped for the stock clock, and for a
# game with no rulings.
x-stamp:
  actions: # of every game that has them, and no entry of its own
    join:
      description: >-
        Adds a combatant at any time, placed by score. If that place has already passed, they wait for the
        next time round.
      parameters: {combatant: <Game>Sheet}
      required: [combatant]

    leave:
      description: Takes the actor out of the fight at any time, and ends whatever pointed at them.

    wait:
      description: Lets one round pass. Only for when nobody can act.

    edit:
      description: >-
        The GM changes the target's sheet, at any time, so that the change has steps and can be replayed. `set`
        changes some fields, and `sheet` replaces them all. The `id` is the target's, or left out. A change to one
        half of a grapple carries to the other.
      parameters: {sheet: <Game>Sheet, set: <Game>Patch}
      either: [sheet, set]

    add-effect:
      description: The GM puts an effect on the target, at any time.
      parameters: {effect: <Game>Effect}
      required: [effect]

    end-effect:
      description: The GM ends one of the target's effects, at any time.
      parameters: {name: <Game>EffectName}
      required: [name]

    damage:
      description: The GM takes an `amount` off the target's first pool, at any time.
      parameters: {amount: Amount}
      required: [amount]

    restore:
      description: >-
        The GM adds an `amount` to the target's first pool, at any time. With none, it fills the pool, ends their
        effects and gives their techniques their uses back.
      parameters: {amount: RestoreAmount}

    use:
      description: Takes one of the actor's `techniques`, with the same dice and outcome as its action spelt out.
      parameters: {technique: TechniqueName}
      required: [technique]
      any_result: true

  games:
    - id: faded
      details:
        damage: DamageDealt
        knockback: FadedKnockbackMove
        collision_damage: FadedCollisionDamage
        obstacle_damage: FadedObstacleDamage
        target_damage: FadedTargetDamage
        move: FadedDragMove
        order: TurnOrder
      actions:
        attack:
          description: >-
            Hakuda, or Zanjutsu with a weapon, against the target's evading skill. A hit rolls d6s: Physical +
            Fighting unarmed, Physical + Weapon + `weapon_dice` in melee, Mental + Weapon + `weapon_dice` at
            range.
          parameters:
            kind: FadedAttackKind
            weapon_dice: FadedWeaponDice
            defend_with: FadedDefendWith
            stationary: FadedStationary
            lethal: FadedLethal
            knockback: FadedKnocksBack
            obstacle_at: FadedObstacleAt
          outcomes: [hit, miss]
          always: [damage]
          sometimes: [knockback, collision_damage, obstacle_damage]
          example:
            actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
            target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
            kind: unarmed
            modifiers: [{roll: attack, value: 10, label: high ground}]
            rolls: {attack: 57}
            seed: any text

        power:
          description: >-
            Mental + Kidou must reach a tenth of the reiatsu, or the power fizzles. With a target it then
            opposes Combat + the evading skill, and its raw damage is the reiatsu spent. `defend_with`,
            `stationary`, `lethal`, `knockback` and `obstacle_at` need a target. Modifiers to `damage` add to
            the raw damage. Ruling: with `targets`, one control roll and one attack roll serve for all, each evades
            for themselves, and there is no knockback.
          parameters:
            reiatsu: FadedPowerReiatsu
            defend_with: FadedDefendWith
            stationary: FadedStationary
            lethal: FadedLethal
            knockback: FadedKnocksBack
            obstacle_at: FadedObstacleAt
          required: [reiatsu]
          outcomes: [hit, miss, fizzled, activated]
          always: [damage]
          sometimes: [knockback, collision_damage, obstacle_damage]
          example:
            actor: {name: Aoi, max_hits: 120, mental: 8, max_reiatsu: 300, kidou_power: 60, skills: {kidou: 20}}
            target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
            reiatsu: 60

        gather:
          description: Adds `kidou_power` to `gathered`, up to `reiatsu`.
          example:
            actor: {name: Aoi, max_hits: 120, mental: 8, max_reiatsu: 300, kidou_power: 60, skills: {kidou: 20}}

        release:
          description: Throws the gathered reiatsu away, to no effect. It costs no action.
          example:
            actor:
              name: Aoi
              max_hits: 120
              mental: 8
              max_reiatsu: 300
              kidou_power: 60
              skills: {kidou: 20}
              gathered: 60

        grab:
          description: >-
            Combat + Fighting - 10 against Combat + Evasion. Both must be active characters in no grapple.
            An `item` that the target's `inventory` lacks changes neither sheet, and the result says so.
          parameters: {item: FadedItem, in_hand: FadedInHand, resist: FadedResist}
          outcomes: [grabbed, item_taken, broke_free, missed]
          example:
            actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
            target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}

        break-free:
          description: >-
            The actor is held by the target, and opposes Physical + Body to theirs. Failing in a hold or a pin
            brings the holder's grip damage.
          parameters: {lethal: FadedLethal}
          outcomes: [broke_free, still_held]
          always: [damage]
          example:
            actor:
              name: Hollow
              max_hits: 90
              physical: 6
              defense: 12
              skills: {evasion: 25}
              grapple: {role: held, grip: hold, with: Aoi}
            target:
              name: Aoi
              max_hits: 120
              physical: 4
              combat: 6
              skills: {hakuda: 30, fighting: 6}
              grapple: {role: holder, grip: hold, with: Hollow}

        grapple:
          description: >-
            The actor holds the target, and makes a maneuver. Grip damage is Physical + Fighting in d6s.
          parameters: {maneuver: FadedManeuver, lethal: FadedLethal}
          required: [maneuver]
          outcomes: [held, pinned, broke_free, thrown, dragged, released]
          always: [damage]
          sometimes: [move]
          example:
            actor:
              name: Aoi
              max_hits: 120
              physical: 4
              combat: 6
              skills: {hakuda: 30, fighting: 6}
              grapple: {role: holder, grip: grab, with: Hollow}
            target:
              name: Hollow
              max_hits: 90
              physical: 6
              defense: 12
              skills: {evasion: 25}
              grapple: {role: held, grip: grab, with: Aoi}
            maneuver: pin

        damage:
          description: >-
            One blow of either `amount` or `dice`, to the `target` or to each of `targets`. The dice are rolled
            once, and `damage` is the sum over all targets.
          parameters: {amount: Amount, dice: Dice, ignore_defense: IgnoreDefense, lethal: FadedLethal}
          always: [damage]
          example:
            target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
            dice: 8

        knockback:
          description: >-
            Knockback with no blow of its own. Its `damage` is the same as its `collision_damage`, or 0 with
            no collision.
          parameters: {attack_dice: FadedAttackDice, obstacle_at: FadedObstacleAt, lethal: FadedLethal}
          required: [attack_dice]
          always: [damage, knockback]
          sometimes: [collision_damage, obstacle_damage]
          example:
            target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
            attack_dice: 10
            obstacle_at: 12

        collision:
          description: >-
            Ramming, smashing or falling: one roll is a blow to the actor and to any target. `damage` is the
            actor's.
          parameters: {move: FadedMove, lethal: FadedLethal}
          required: [move]
          always: [damage]
          sometimes: [target_damage]
          example:
            actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
            target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
            move: 7

        recover:
          description: Regains Hits and reiatsu over one Round of combat, or over hours out of it.
          parameters: {period: FadedPeriod, resting: FadedResting, healed: FadedHealed, hours: FadedHours}
          example:
            actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}, hits: 10}
            resting: true

        check:
          description: A characteristic + a skill + 1d100 must reach the difficulty.
          parameters: {characteristic: FadedCharacteristic, skill: FadedSkill, difficulty: FadedDifficulty}
          required: [difficulty]
          outcomes: [success, failure]
          example:
            actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
            characteristic: combat
            skill: hakuda
            difficulty: 80

        turn-order:
          description: The highest Hohou goes first, then the highest Mind. Full ties act together.
          always: [order]
          example:
            combatants:
              - {name: Aoi, max_hits: 120, skills: {hohou: 12}}
              - {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}

        use:
          description: >-
            Takes one of the actor's `techniques`, with the same dice, outcome and sheets as its action spelt
            out. `target`, `lethal`, `obstacle_at` and, in an encounter, `abort` and `obstacle` apply where that
            action takes them, and `modifiers` are added to its own.
          rolls: It has the rolls of that action, and has odds if that action does.
          parameters: {technique: TechniqueName, lethal: FadedNewLethal, obstacle_at: FadedObstacleAt}
          required: [technique]
          any_result: true
          example:
            actor:
              name: Aoi
              max_hits: 120
              physical: 4
              skills: {zanjutsu: 30, weapon: 6}
              inventory: [katana]
              techniques: [{name: Katana, item: katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
            target: {name: Hollow, max_hits: 90, max_reiatsu: 50, defense: 12, skills: {evasion: 25}}
            technique: Katana
            include: [facts, changes, choices]
            rolls: {attack: 80, defense: 20}
            decide: {Hollow: {absorb: 2}}
            seed: any text

        restore:
          description: >-
            The GM heals the target by an `amount`, and its state follows. A `pool` alone is filled. With
            neither, the sheet is fresh: full pools, no condition and no count.
          parameters: {amount: RestoreAmount, pool: FadedPool}
          example:
            target: {name: Aoi, max_hits: 120, hits: 0}
            amount: 30

        move:
          description: Moves, and stands up. Not possible in a grapple.

        answer:
          description: >-
            Answers the question that the actor is asked. With nothing more it declines, or keeps to the standing
            order. It takes the rolls that the waiting action has yet to make, and once nobody else is asked it
            has that action's result.
          parameters: {maneuver: FadedAbortManeuver, reiatsu: FadedAbortReiatsu, absorb: Soak}

        defend:
          description: Takes a stance, which lasts until the actor's turn begins in the next Phase.
          parameters: {maneuver: FadedDefendManeuver}
          required: [maneuver]

        rest:
          description: Rests. It counts as the Round ends, if the actor has done nothing else in it but pass.

        heal:
          description: Has the target, who may be the actor, count as healed as the Round ends.

        pass:
          description: Spends one action on nothing.

        other:
          description: Spends one action on something that the rules leave to the GM.
          parameters: {note: FadedNote}

      examples:
        start:
          combatants:
            - name: Aoi
              side: party
              max_hits: 120
              physical: 4
              skills: {zanjutsu: 30, weapon: 6, hohou: 12}
              techniques: [{name: Katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
            - {name: Hollow, side: hollows, max_hits: 90, max_reiatsu: 50, physical: 6, defense: 12, skills: {evasion: 25}}
        fight:
          encounter:
            format: 1
            system: faded
            step: 0
            rulings: {}
            combatants:
              - name: Aoi
                side: party
                max_hits: 120
                physical: 4
                skills: {zanjutsu: 30, weapon: 6, hohou: 12}
                techniques: [{name: Katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
              - {name: Hollow, side: hollows, max_hits: 90, max_reiatsu: 50, physical: 6, defense: 12, skills: {evasion: 25}}
            clock:
              round: 1
              phase: 1
              places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
        act:
          action: {type: use, actor: Aoi, technique: Katana, target: Hollow, abort: {by: Hollow, maneuver: dodge}}
          include: [facts, changes, board, choices]
          audience: party
          seed: any text
        play:
          script:
            - action: {type: use, actor: Aoi, technique: Katana, target: Hollow}
              rolls: {attack: 80, defense: 20, damage: 45}
              decide: {Hollow: {absorb: 20}}
          auto: [hollows]
          include: [board]
          seed: any text
        players:
          encounter:
            format: 1
            system: faded
            step: 0
            rulings: {}
            combatants:
              - {name: Aoi, side: party, played_by: Sam, max_hits: 120, physical: 4, skills: {hakuda: 60, hohou: 12}}
              - {name: Hollow, side: hollows, played_by: Kit, max_hits: 90, max_reiatsu: 50}
            clock:
              round: 1
              phase: 1
              places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
        command:
          as: Sam
          may: [modifiers]
          command: attack hollow +50 ambush
          seed: any text
        asked:
          encounter:
            format: 1
            system: faded
            step: 0
            rulings: {}
            combatants:
              - {name: Aoi, side: party, played_by: Sam, max_hits: 120, physical: 4, skills: {hakuda: 60, hohou: 12}}
              - {name: Hollow, side: hollows, played_by: Kit, max_hits: 90, max_reiatsu: 50}
            clock:
              round: 1
              phase: 1
              places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
            pending:
              action: {type: attack, actor: Aoi, target: Hollow}
              rolled: {attack: [64], defense: [31], damage: [5, 2, 6, 3]}
              begun: true
        answer:
          action: {type: answer, actor: Hollow, absorb: 10}
          seed: any text
        partial:
          script: [{command: 'Aoi: rest'}, {command: 'Aoi: rest'}]
          partial: true
          include: [text]
          seed: any text
        help:
          max_length: 1000
          forms: [{typed: 'Wren: attack troll', means: 'The actor, who by default is whoever is up or asked.'}]
          actions: [{name: pass, title: Pass, gm: false, parameters: [], rolls: []}]
          answers: [{kind: abort, words: [block, dodge, dive, ability]}, {kind: absorb, words: [soak]}]
        simulate:
          tactics: {Aoi: {type: auto}, Hollow: {type: attack}}
          runs: 200
          seed: any text
        balance:
          side: party
          vary: {id: Hollow, field: max_hits, values: [90, 180, 360]}
          runs: 100
          seed: any text
        table: |
          Name,Side,Count,HP,Defence,Hakuda,Notes
          Rin,Patrol,,130,14,25,Leads
          Hollow,Spirits,2,90,12,30,

    - id: envious
      details:
        damage: DamageDealt
        cv: EnviousCheckValue
        natural: EnviousNatural
        mishap: EnviousMishap
        consequences: EnviousConsequences
        order: TurnOrder
      actions:
        attack:
          description: >-
            The weapon's check, then 2d6 less the target's Defense. `attribute`, `skill`, `damage_type`,
            `weapon_damage` and `range` override the weapon table.
          parameters:
            weapon: EnviousWeapon
            distance: EnviousDistance
            attribute: EnviousAttribute
            skill: EnviousSkill
            damage_type: EnviousDamageType
            weapon_damage: EnviousWeaponDamage
            range: EnviousRange
          outcomes: [hit, miss]
          always: [damage, cv]
          sometimes: [natural, mishap]
          example:
            actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
            target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
            weapon: close
            rolls: {check: [2, 3]}

        grab:
          description: A check of Dexterity + Brawl. Neither may be in a grapple.
          parameters: {distance: EnviousDistance, reach: EnviousReach}
          outcomes: [grabbed, missed]
          always: [cv]
          sometimes: [natural, mishap]
          example:
            actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
            target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}

        break-free:
          description: The actor is held by the target, and makes a check of Dexterity + Brawl.
          outcomes: [broke_free, still_held]
          sometimes: [cv, natural, mishap]
          example:
            actor:
              name: Mara
              max_health: 10
              strength: 3
              dexterity: 4
              defense: 7
              skills: {athletics: 4, brawl: 3}
              grapple: {role: held, with: Bram}
            target:
              name: Bram
              max_health: 8
              dexterity: 2
              charisma: 3
              defense: 6
              skills: {insight: 2}
              grapple: {role: holder, with: Mara}

        hide:
          description: A check of Dexterity + Stealth, in a place that the actor has not used. Not in a grapple.
          parameters: {place: EnviousHidingPlace}
          required: [place]
          outcomes: [success, failure]
          always: [cv]
          sometimes: [natural, mishap]
          example:
            actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
            place: the barrel

        distract:
          description: >-
            The actor rolls under the target's Charisma + Insight. Success sets the target's `distracted_by`.
          outcomes: [success, failure]
          always: [cv]
          sometimes: [natural, mishap]
          example:
            actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
            target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}

        guard:
          description: Adds 1 to the actor's `guard`, up to 2.
          example:
            actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}

        stabilise:
          description: >-
            A check of Intelligence + Medicine makes a target who is bleeding out stable, at 1 Health. If both
            have a `position`, they must be within 1 m.
          outcomes: [success, failure]
          always: [cv]
          sometimes: [natural, mishap]
          example:
            actor: {name: Mara, max_health: 10, intelligence: 4, skills: {medicine: 3}}
            target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}, health: 0}

        cast:
          description: >-
            5d6 under Magic + the status + the three values + 6 on oneself, 5 on a willing target, or 6 less
            every target's resisting stat. `damage` is the sum over all targets.
          parameters:
            status: EnviousStatus
            willing: EnviousWilling
            harm: EnviousHarm
            effect: EnviousEffect
            distance: EnviousDistance
            distance_value: EnviousDistanceValue
            time_value: EnviousTimeValue
            repeat_value: EnviousRepeatValue
          required: [status]
          outcomes: [success, failure]
          always: [damage, cv]
          sometimes: [natural, mishap, consequences]
          example:
            actor: {name: Mara, max_health: 10, skills: {magic: 2}, statuses: {fire: 3}}
            targets: [{name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}]
            status: fire
            harm: true
            effect: {name: on fire, defense: -3, rounds: 2}
            distance_value: 5
            time_value: 6

        modify:
          description: >-
            5d6 under the status + `size_value` + 6 + `other_values`. Success adds a modification for one use,
            of the status's type if that is a damage type.
          parameters:
            weapon: EnviousWeapon
            status: EnviousStatus
            size_value: EnviousSizeValue
            other_values: EnviousOtherValues
            effect: EnviousEffect
          required: [status, size_value]
          outcomes: [success, failure]
          always: [cv]
          sometimes: [natural, mishap]
          example:
            actor: {name: Mara, max_health: 10, skills: {magic: 2}, statuses: {fire: 3}}
            weapon: close
            status: fire
            size_value: 6
            effect: {name: on fire, defense: -3, rounds: 2}

        damage:
          description: >-
            One blow of either `amount` or `dice`, such as a trap or a mishap, to the `target` or to each of
            `targets`. The dice are rolled once, and `damage` is the sum over all targets.
          parameters:
            amount: Amount
            dice: Dice
            damage_type: EnviousDamageType
            distance: EnviousDistance
            ignore_defense: IgnoreDefense
          always: [damage]
          example:
            target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
            dice: 2
            damage_type: fire

        fall:
          description: 2d6 for each full 10 m, each less the actor's Defense, summed into one blow.
          rolls: >-
            Rolls: `fall_<n>` for each 10 m, from `fall_1` (2d6 each, or all the dice as `fall_1` when
            `falling` is `pooled`).
          parameters: {metres: EnviousFallMetres}
          required: [metres]
          always: [damage]
          example:
            actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
            metres: 25

        hold-breath:
          description: >-
            Each minute past Vitality is a check of Vitality + Survival, and a failure is 2d6 that ignores
            Defense. It stops when the actor's state changes.
          parameters: {minutes: EnviousMinutes, after: EnviousAfter}
          required: [minutes]
          always: [damage]
          example:
            actor:
              name: Mara
              max_health: 10
              strength: 3
              dexterity: 4
              defense: 7
              skills: {athletics: 4, brawl: 3}
              vitality: 2
            minutes: 3

        check:
          description: 2d6 under an attribute, up to three skills and a speciality.
          parameters: {attribute: EnviousAttribute, skills: EnviousCheckSkills, speciality: EnviousSpeciality}
          outcomes: [success, failure]
          always: [cv]
          sometimes: [natural, mishap]
          example:
            actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
            attribute: strength
            skills: [athletics]

        turn-order:
          description: The highest Dexterity + Athletics goes first. Those who tie roll 1d6 until they do not.
          rolls: 'Rolls: `tie_<id>_<attempt>`, with attempts from 1 (1d6 each).'
          always: [order]
          example:
            combatants:
              - {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              - {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}

        use:
          description: >-
            Takes one of the actor's `techniques`, with the same dice, outcome and sheets as its action spelt
            out. `target`, `targets` and `distance` apply where that action takes them, and `modifiers` are
            added to its own.
          rolls: It has the rolls of that action, and has odds if that action does.
          parameters: {technique: TechniqueName, distance: EnviousNewDistance}
          required: [technique]
          any_result: true
          example:
            actor:
              name: Wren
              side: party
              max_health: 18
              dexterity: 6
              skills: {athletics: 3}
              position: {x: 0, 'y': 0}
              techniques: [{name: Longbow, action: {type: attack, weapon: ranged}}]
            target: {name: Troll, max_health: 31, defense: 6, position: {x: 8, 'y': 6, size: 2}}
            technique: Longbow
            include: [facts, board]
            audience: party

        restore:
          description: >-
            The GM heals the target by an `amount`, and its state follows. A `pool` alone is filled. With
            neither, the sheet is fresh: full pools, no condition and no count.
          parameters: {amount: RestoreAmount, pool: EnviousPool}
          example:
            target: {name: Mara, max_health: 10, health: 0}
            amount: 4

        move:
          description: >-
            Moves up to the actor's speed, by `metres`, `to` a place or `toward` someone, and may change their
            posture and cover. Whoever they hold comes along. Dropping prone and nothing else costs no action.
            On a map, both leave their cover behind, and the distracted cannot move away from their distracter.
          parameters:
            metres: EnviousMoveMetres
            to: EnviousDestination
            toward: EnviousToward
            prone: EnviousNewProne
            cover: EnviousNewCover

        get-item:
          description: Gets an item from the actor's inventory, or takes it from a willing target within 1 m.
          parameters: {item: EnviousItem, willing: EnviousWilling, distance: EnviousDistance}
          required: [item]

        prepare:
          description: Holds an action until a `trigger` fires it, or the actor's next turn begins.
          parameters: {trigger: EnviousTrigger, action: EnviousPlan}
          required: [trigger, action]

        end-turn:
          description: Gives up the rest of the actor's turn.

        trigger:
          description: >-
            Fires a prepared action, once, at any time. `target` and `distance` replace those that were
            prepared. It takes the rolls of that action.
          parameters: {index: EnviousPreparedIndex, distance: EnviousNewDistance}

        answer:
          description: >-
            Answers the question that the actor is asked. With nothing more it declines, or keeps to the standing
            order. `index` fires that prepared action: at `target`, at the one that it was prepared for, or else at
            whoever is acting. It takes the rolls of what it fires or, failing that, of the waiting action.
          parameters: {index: EnviousAnswerIndex, at_zero: EnviousAtZero}

        let-go:
          description: A holder ends the grapple, at any time. A `target`, if given, must be whom they hold.

        other:
          description: >-
            Spends one action on nothing that the rules describe. It is for a technique whose `then` is all that it
            does, and no menu offers it by itself.

      examples:
        start:
          combatants:
            - name: Mara
              side: party
              max_health: 10
              speed: 6
              strength: 3
              dexterity: 4
              defense: 7
              skills: {athletics: 4, brawl: 3}
              position: {x: 0, 'y': 0}
              techniques: [{name: Sword, action: {type: attack, weapon: close}}]
            - {name: Bram, side: bandits, max_health: 8, speed: 5, dexterity: 2, vitality: 2, defense: 6, position: {x: 1, 'y': 0}}
        fight:
          encounter:
            format: 1
            system: envious
            step: 0
            rulings: {}
            combatants:
              - name: Mara
                side: party
                max_health: 10
                speed: 6
                strength: 3
                dexterity: 4
                defense: 7
                skills: {athletics: 4, brawl: 3}
                position: {x: 0, 'y': 0}
                techniques: [{name: Sword, action: {type: attack, weapon: close}}]
              - {name: Bram, side: bandits, max_health: 8, speed: 5, dexterity: 2, vitality: 2, defense: 6, position: {x: 1, 'y': 0}}
            clock:
              round: 1
              places: [{id: Mara, turn: acting, score: 8, began_as: active}, {id: Bram, turn: waiting, score: 2}]
        act:
          action: {type: use, actor: Mara, technique: Sword, target: Bram}
          include: [facts, changes, board, choices]
          audience: party
          seed: any text
        play:
          script:
            - action: {type: use, actor: Mara, technique: Sword, target: Bram}
              rolls: {check: [2, 3]}
            - action: {type: move, actor: Mara, to: {x: -4, 'y': 0}}
          auto: [bandits]
          include: [board]
          seed: any text
        players:
          encounter:
            format: 1
            system: envious
            step: 0
            rulings: {}
            combatants:
              - {name: Mara, side: party, played_by: Sam, max_health: 10, strength: 6, dexterity: 6, skills: {brawl: 5}}
              - {name: Bram, side: bandits, played_by: Kit, max_health: 20, health: 5, vitality: 8}
            clock:
              round: 1
              places: [{id: Mara, turn: acting, score: 6, began_as: active}, {id: Bram, turn: waiting, score: 0}]
        command:
          as: Sam
          may: [modifiers]
          command: attack bram +2 flanking
          seed: any text
        asked:
          encounter:
            format: 1
            system: envious
            step: 0
            rulings: {}
            combatants:
              - {name: Mara, side: party, played_by: Sam, max_health: 10, strength: 6, dexterity: 6, skills: {brawl: 5}}
              - {name: Bram, side: bandits, played_by: Kit, max_health: 20, health: 5, vitality: 8}
            clock:
              round: 1
              places: [{id: Mara, turn: acting, score: 6, began_as: active}, {id: Bram, turn: waiting, score: 0}]
            pending:
              action: {type: attack, actor: Mara, target: Bram}
              rolled: {check: [4, 5], damage: [5, 3]}
              begun: true
        answer:
          action: {type: answer, actor: Bram, at_zero: rage}
          seed: any text
        partial:
          script: [{command: 'Mara: end the turn'}, {command: 'Mara: end the turn'}]
          partial: true
          include: [text]
          seed: any text
        help:
          max_length: 1000
          forms: [{typed: 'Wren: attack troll', means: 'The actor, who by default is whoever is up or asked.'}]
          actions: [{name: end-turn, title: End the turn, gm: false, parameters: [], rolls: []}]
          answers: [{kind: trigger, words: [fire]}, {kind: at_zero, words: [unconscious, rage, dead]}]
        simulate:
          tactics: {Mara: {type: use, technique: Sword}, Bram: {type: auto}}
          runs: 200
          seed: any text
        balance:
          side: party
          vary: {id: Bram, copies: {from: 1, to: 3}}
          runs: 100
          seed: any text
        table: |
          Name,Side,Count,HP,Defence,Dex,Weapon,Notes
          Wren,Party,,18,5,6,Longbow (ranged),Scout
          Goblin,Raiders,2,9,3,4,close,

paths:
  # BEGIN stamped paths: `make spec` rewrites everything from here to END.

  /v1/faded/attack:
    post:
      tags: [Faded]
      operationId: fadedAttack
      summary: Attack
      description: >-
        Hakuda, or Zanjutsu with a weapon, against the target's evading skill. A hit rolls d6s: Physical +
        Fighting unarmed, Physical + Weapon + `weapon_dice` in melee, Mental + Weapon + `weapon_dice` at
        range. Rolls: `attack`, `defense`, `knockback` (1d100 each); `damage`, `collision` (d6s).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedAttackRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
              kind: unarmed
              modifiers: [{roll: attack, value: 10, label: high ground}]
              rolls: {attack: 57}
              seed: any text
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedAttackResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/power:
    post:
      tags: [Faded]
      operationId: fadedPower
      summary: Use a power
      description: >-
        Mental + Kidou must reach a tenth of the reiatsu, or the power fizzles. With a target it then opposes
        Combat + the evading skill, and its raw damage is the reiatsu spent. `defend_with`, `stationary`,
        `lethal`, `knockback` and `obstacle_at` need a target. Modifiers to `damage` add to the raw damage.
        Ruling: with `targets`, one control roll and one attack roll serve for all, each evades for
        themselves, and there is no knockback. Rolls: `control`, `attack`, `defense`, `knockback`,
        `defense_<n>` (1d100 each); `collision` (d6s).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedPowerRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, mental: 8, max_reiatsu: 300, kidou_power: 60, skills: {kidou: 20}}
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
              reiatsu: 60
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedPowerResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/gather:
    post:
      tags: [Faded]
      operationId: fadedGather
      summary: Gather kidou
      description: >-
        Adds `kidou_power` to `gathered`, up to `reiatsu`. It rolls no dice.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedGatherRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, mental: 8, max_reiatsu: 300, kidou_power: 60, skills: {kidou: 20}}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedGatherResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/release:
    post:
      tags: [Faded]
      operationId: fadedRelease
      summary: Release kidou
      description: >-
        Throws the gathered reiatsu away, to no effect. It costs no action. It rolls no dice.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedReleaseRequest'}
            example:
              actor:
                name: Aoi
                max_hits: 120
                mental: 8
                max_reiatsu: 300
                kidou_power: 60
                skills: {kidou: 20}
                gathered: 60
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedReleaseResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/grab:
    post:
      tags: [Faded]
      operationId: fadedGrab
      summary: Grab
      description: >-
        Combat + Fighting - 10 against Combat + Evasion. Both must be active characters in no grapple. An
        `item` that the target's `inventory` lacks changes neither sheet, and the result says so. Rolls:
        `attack`, `defense`, `escape`, `keep_hold` (1d100 each).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedGrabRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedGrabResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/break-free:
    post:
      tags: [Faded]
      operationId: fadedBreakFree
      summary: Break free
      description: >-
        The actor is held by the target, and opposes Physical + Body to theirs. Failing in a hold or a pin
        brings the holder's grip damage. Rolls: `escape`, `keep_hold` (1d100 each); `damage` (d6s).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedBreakFreeRequest'}
            example:
              actor:
                name: Hollow
                max_hits: 90
                physical: 6
                defense: 12
                skills: {evasion: 25}
                grapple: {role: held, grip: hold, with: Aoi}
              target:
                name: Aoi
                max_hits: 120
                physical: 4
                combat: 6
                skills: {hakuda: 30, fighting: 6}
                grapple: {role: holder, grip: hold, with: Hollow}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedBreakFreeResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/grapple:
    post:
      tags: [Faded]
      operationId: fadedGrapple
      summary: Grapple
      description: >-
        The actor holds the target, and makes a maneuver. Grip damage is Physical + Fighting in d6s. Rolls:
        `attack`, `defense` (1d100 each); `damage` (d6s).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedGrappleRequest'}
            example:
              actor:
                name: Aoi
                max_hits: 120
                physical: 4
                combat: 6
                skills: {hakuda: 30, fighting: 6}
                grapple: {role: holder, grip: grab, with: Hollow}
              target:
                name: Hollow
                max_hits: 90
                physical: 6
                defense: 12
                skills: {evasion: 25}
                grapple: {role: held, grip: grab, with: Aoi}
              maneuver: pin
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedGrappleResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/damage:
    post:
      tags: [Faded]
      operationId: fadedDamage
      summary: Deal damage
      description: >-
        One blow of either `amount` or `dice`, to the `target` or to each of `targets`. The dice are rolled
        once, and `damage` is the sum over all targets. Rolls: `damage` (d6s).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedDamageRequest'}
            example:
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
              dice: 8
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedDamageResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/knockback:
    post:
      tags: [Faded]
      operationId: fadedKnockback
      summary: Knock back
      description: >-
        Knockback with no blow of its own. Its `damage` is the same as its `collision_damage`, or 0 with no
        collision. Rolls: `knockback` (1d100); `collision` (d6s).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedKnockbackRequest'}
            example:
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
              attack_dice: 10
              obstacle_at: 12
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedKnockbackResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/collision:
    post:
      tags: [Faded]
      operationId: fadedCollision
      summary: Collide
      description: >-
        Ramming, smashing or falling: one roll is a blow to the actor and to any target. `damage` is the
        actor's. Rolls: `collision` (d6s).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedCollisionRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
              move: 7
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedCollisionResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/recover:
    post:
      tags: [Faded]
      operationId: fadedRecover
      summary: Recover
      description: >-
        Regains Hits and reiatsu over one Round of combat, or over hours out of it. It rolls no dice.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedRecoverRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}, hits: 10}
              resting: true
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedRecoverResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/check:
    post:
      tags: [Faded]
      operationId: fadedCheck
      summary: Make a check
      description: >-
        A characteristic + a skill + 1d100 must reach the difficulty. Rolls: `check` (1d100).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedCheckRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
              characteristic: combat
              skill: hakuda
              difficulty: 80
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedCheckResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/turn-order:
    post:
      tags: [Faded]
      operationId: fadedTurnOrder
      summary: Work out turn order
      description: >-
        The highest Hohou goes first, then the highest Mind. Full ties act together. It rolls no dice.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedTurnOrderRequest'}
            example:
              combatants:
                - {name: Aoi, max_hits: 120, skills: {hohou: 12}}
                - {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedTurnOrderResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/use:
    post:
      tags: [Faded]
      operationId: fadedUse
      summary: Use a technique
      description: >-
        Takes one of the actor's `techniques`, with the same dice, outcome and sheets as its action spelt out.
        `target`, `lethal`, `obstacle_at` and, in an encounter, `abort` and `obstacle` apply where that action
        takes them, and `modifiers` are added to its own. It has the rolls of that action, and has odds if
        that action does.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedUseRequest'}
            example:
              actor:
                name: Aoi
                max_hits: 120
                physical: 4
                skills: {zanjutsu: 30, weapon: 6}
                inventory: [katana]
                techniques: [{name: Katana, item: katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
              target: {name: Hollow, max_hits: 90, max_reiatsu: 50, defense: 12, skills: {evasion: 25}}
              technique: Katana
              include: [facts, changes, choices]
              rolls: {attack: 80, defense: 20}
              decide: {Hollow: {absorb: 2}}
              seed: any text
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedUseResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/restore:
    post:
      tags: [Faded]
      operationId: fadedRestore
      summary: Restore
      description: >-
        The GM heals the target by an `amount`, and its state follows. A `pool` alone is filled. With neither,
        the sheet is fresh: full pools, no condition and no count. It rolls no dice.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedRestoreRequest'}
            example:
              target: {name: Aoi, max_hits: 120, hits: 0}
              amount: 30
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedRestoreResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/attack/odds:
    post:
      tags: [Faded odds]
      operationId: fadedAttackOdds
      summary: 'Odds: attack'
      description: The exact odds of `/v1/faded/attack`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedAttackOddsRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
              kind: unarmed
              modifiers: [{roll: attack, value: 10, label: high ground}]
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/power/odds:
    post:
      tags: [Faded odds]
      operationId: fadedPowerOdds
      summary: 'Odds: use a power'
      description: The exact odds of `/v1/faded/power`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedPowerOddsRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, mental: 8, max_reiatsu: 300, kidou_power: 60, skills: {kidou: 20}}
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
              reiatsu: 60
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/grab/odds:
    post:
      tags: [Faded odds]
      operationId: fadedGrabOdds
      summary: 'Odds: grab'
      description: The exact odds of `/v1/faded/grab`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedGrabOddsRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/break-free/odds:
    post:
      tags: [Faded odds]
      operationId: fadedBreakFreeOdds
      summary: 'Odds: break free'
      description: The exact odds of `/v1/faded/break-free`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedBreakFreeOddsRequest'}
            example:
              actor:
                name: Hollow
                max_hits: 90
                physical: 6
                defense: 12
                skills: {evasion: 25}
                grapple: {role: held, grip: hold, with: Aoi}
              target:
                name: Aoi
                max_hits: 120
                physical: 4
                combat: 6
                skills: {hakuda: 30, fighting: 6}
                grapple: {role: holder, grip: hold, with: Hollow}
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/grapple/odds:
    post:
      tags: [Faded odds]
      operationId: fadedGrappleOdds
      summary: 'Odds: grapple'
      description: The exact odds of `/v1/faded/grapple`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedGrappleOddsRequest'}
            example:
              actor:
                name: Aoi
                max_hits: 120
                physical: 4
                combat: 6
                skills: {hakuda: 30, fighting: 6}
                grapple: {role: holder, grip: grab, with: Hollow}
              target:
                name: Hollow
                max_hits: 90
                physical: 6
                defense: 12
                skills: {evasion: 25}
                grapple: {role: held, grip: grab, with: Aoi}
              maneuver: pin
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/damage/odds:
    post:
      tags: [Faded odds]
      operationId: fadedDamageOdds
      summary: 'Odds: deal damage'
      description: The exact odds of `/v1/faded/damage`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedDamageOddsRequest'}
            example:
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
              dice: 8
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/knockback/odds:
    post:
      tags: [Faded odds]
      operationId: fadedKnockbackOdds
      summary: 'Odds: knock back'
      description: The exact odds of `/v1/faded/knockback`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedKnockbackOddsRequest'}
            example:
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
              attack_dice: 10
              obstacle_at: 12
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/collision/odds:
    post:
      tags: [Faded odds]
      operationId: fadedCollisionOdds
      summary: 'Odds: collide'
      description: The exact odds of `/v1/faded/collision`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedCollisionOddsRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
              target: {name: Hollow, max_hits: 90, physical: 6, defense: 12, skills: {evasion: 25}}
              move: 7
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/check/odds:
    post:
      tags: [Faded odds]
      operationId: fadedCheckOdds
      summary: 'Odds: make a check'
      description: The exact odds of `/v1/faded/check`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedCheckOddsRequest'}
            example:
              actor: {name: Aoi, max_hits: 120, physical: 4, combat: 6, skills: {hakuda: 30, fighting: 6}}
              characteristic: combat
              skill: hakuda
              difficulty: 80
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/use/odds:
    post:
      tags: [Faded odds]
      operationId: fadedUseOdds
      summary: 'Odds: use a technique'
      description: The exact odds of `/v1/faded/use`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedUseOddsRequest'}
            example:
              actor:
                name: Aoi
                max_hits: 120
                physical: 4
                skills: {zanjutsu: 30, weapon: 6}
                inventory: [katana]
                techniques: [{name: Katana, item: katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
              target: {name: Hollow, max_hits: 90, max_reiatsu: 50, defense: 12, skills: {evasion: 25}}
              technique: Katana
              include: [facts, changes, choices]
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/encounter/start:
    post:
      tags: [Faded fights]
      operationId: fadedStartEncounter
      summary: Start a fight
      description: >-
        Works out the turn order, and returns an encounter for the caller to keep. It rolls no dice.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedStartRequest'}
            example:
              combatants:
                - name: Aoi
                  side: party
                  max_hits: 120
                  physical: 4
                  skills: {zanjutsu: 30, weapon: 6, hohou: 12}
                  techniques: [{name: Katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
                - {name: Hollow, side: hollows, max_hits: 90, max_reiatsu: 50, physical: 6, defense: 12, skills: {evasion: 25}}
      responses:
        '200':
          description: The fight, before its first action.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedEncounterResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/encounter/act:
    post:
      tags: [Faded fights]
      operationId: fadedAct
      summary: Take an action in a fight
      description: >-
        Settles one action by the same rules as its own route, with the same rolls, and moves the clock on.
        With no `action` it only reports where a saved or edited fight stands. Dice are drawn from
        `<seed>:<step>:<roll name>:0`, so one seed can serve a whole fight. After an error the encounter that
        was sent is still good. An action that gives a sheet with `played_by` a choice stops there, as `pending`,
        and whoever is asked is up until they send an `answer`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedActRequest'}
            examples:
              action:
                summary: An action, with all that can be included
                value:
                  encounter:
                    format: 1
                    system: faded
                    step: 0
                    rulings: {}
                    combatants:
                      - name: Aoi
                        side: party
                        max_hits: 120
                        physical: 4
                        skills: {zanjutsu: 30, weapon: 6, hohou: 12}
                        techniques: [{name: Katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
                      - {name: Hollow, side: hollows, max_hits: 90, max_reiatsu: 50, physical: 6, defense: 12, skills: {evasion: 25}}
                    clock:
                      round: 1
                      phase: 1
                      places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
                  action: {type: use, actor: Aoi, technique: Katana, target: Hollow, abort: {by: Hollow, maneuver: dodge}}
                  include: [facts, changes, board, choices]
                  audience: party
                  seed: any text
              answer:
                summary: The answer to an open question
                value:
                  encounter:
                    format: 1
                    system: faded
                    step: 0
                    rulings: {}
                    combatants:
                      - {name: Aoi, side: party, played_by: Sam, max_hits: 120, physical: 4, skills: {hakuda: 60, hohou: 12}}
                      - {name: Hollow, side: hollows, played_by: Kit, max_hits: 90, max_reiatsu: 50}
                    clock:
                      round: 1
                      phase: 1
                      places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
                    pending:
                      action: {type: attack, actor: Aoi, target: Hollow}
                      rolled: {attack: [64], defense: [31], damage: [5, 2, 6, 3]}
                      begun: true
                  action: {type: answer, actor: Hollow, absorb: 10}
                  seed: any text
              command:
                summary: What a player typed, which leads to a question
                value:
                  encounter:
                    format: 1
                    system: faded
                    step: 0
                    rulings: {}
                    combatants:
                      - {name: Aoi, side: party, played_by: Sam, max_hits: 120, physical: 4, skills: {hakuda: 60, hohou: 12}}
                      - {name: Hollow, side: hollows, played_by: Kit, max_hits: 90, max_reiatsu: 50}
                    clock:
                      round: 1
                      phase: 1
                      places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
                  as: Sam
                  may: [modifiers]
                  command: attack hollow +50 ambush
                  seed: any text
      responses:
        '200':
          description: The result, and the fight afterwards.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedEncounterResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/encounter/odds:
    post:
      tags: [Faded fights]
      operationId: fadedActOdds
      summary: Odds of an action in a fight
      description: >-
        The exact odds of all that `encounter/act` would do with the action. An action that it would refuse
        gets the same refusal, and one without odds is a 422.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedActOddsRequest'}
            example:
              encounter:
                format: 1
                system: faded
                step: 0
                rulings: {}
                combatants:
                  - name: Aoi
                    side: party
                    max_hits: 120
                    physical: 4
                    skills: {zanjutsu: 30, weapon: 6, hohou: 12}
                    techniques: [{name: Katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
                  - {name: Hollow, side: hollows, max_hits: 90, max_reiatsu: 50, physical: 6, defense: 12, skills: {evasion: 25}}
                clock:
                  round: 1
                  phase: 1
                  places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
              action: {type: use, actor: Aoi, technique: Katana, target: Hollow, abort: {by: Hollow, maneuver: dodge}}
              include: [facts, changes, board, choices]
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/encounter/options:
    post:
      tags: [Faded fights]
      operationId: fadedOptions
      summary: List what can be done
      description: >-
        A menu for whoever is up: their techniques and plain actions against each target that makes sense, with
        odds, and any prepared action that can fire. It changes nothing, and without `advise` it rolls nothing.
        The GM's tools, which are free at any time, are not in it. Given an `action`, the menu is the ways to
        meet that action: itself, and itself with each abort that is open. A menu of more than 1,000 options is
        `over_budget`: narrow it with `targets`. While a question is open, the menu is its answers.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedOptionsRequest'}
            examples:
              actions:
                summary: The menu of whoever is up
                value:
                  encounter:
                    format: 1
                    system: faded
                    step: 0
                    rulings: {}
                    combatants:
                      - name: Aoi
                        side: party
                        max_hits: 120
                        physical: 4
                        skills: {zanjutsu: 30, weapon: 6, hohou: 12}
                        techniques: [{name: Katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
                      - {name: Hollow, side: hollows, max_hits: 90, max_reiatsu: 50, physical: 6, defense: 12, skills: {evasion: 25}}
                    clock:
                      round: 1
                      phase: 1
                      places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
              answers:
                summary: The answers to an open question
                value:
                  encounter:
                    format: 1
                    system: faded
                    step: 0
                    rulings: {}
                    combatants:
                      - {name: Aoi, side: party, played_by: Sam, max_hits: 120, physical: 4, skills: {hakuda: 60, hohou: 12}}
                      - {name: Hollow, side: hollows, played_by: Kit, max_hits: 90, max_reiatsu: 50}
                    clock:
                      round: 1
                      phase: 1
                      places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
                    pending:
                      action: {type: attack, actor: Aoi, target: Hollow}
                      rolled: {attack: [64], defense: [31], damage: [5, 2, 6, 3]}
                      begun: true
              command:
                summary: The ways to meet what a player typed
                value:
                  encounter:
                    format: 1
                    system: faded
                    step: 0
                    rulings: {}
                    combatants:
                      - {name: Aoi, side: party, played_by: Sam, max_hits: 120, physical: 4, skills: {hakuda: 60, hohou: 12}}
                      - {name: Hollow, side: hollows, played_by: Kit, max_hits: 90, max_reiatsu: 50}
                    clock:
                      round: 1
                      phase: 1
                      places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
                  as: Sam
                  may: [modifiers]
                  command: attack hollow +50 ambush
      responses:
        '200':
          description: The menu.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Menu'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/encounter/play:
    post:
      tags: [Faded fights]
      operationId: fadedPlay
      summary: Play a script, or whole sides
      description: >-
        Takes each action of `script` as `encounter/act` would, then plays the turns of the sides in `auto`, to
        500 actions, 25,000 steps and 12 MiB of results in all. A script with more is `over_budget`, and `auto`
        stops with `limit`. Unless it is `partial`, or has `as`, it is all or nothing: a 422 points under `/script/<n>`, and a
        409 has that `index`. It stops at a question for anyone who is not in `auto`. Sending the returned actions
        as a script, with the same seed, gives the same fight.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedPlayRequest'}
            examples:
              actions:
                summary: A script, and then a side that Referee plays
                value:
                  encounter:
                    format: 1
                    system: faded
                    step: 0
                    rulings: {}
                    combatants:
                      - name: Aoi
                        side: party
                        max_hits: 120
                        physical: 4
                        skills: {zanjutsu: 30, weapon: 6, hohou: 12}
                        techniques: [{name: Katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
                      - {name: Hollow, side: hollows, max_hits: 90, max_reiatsu: 50, physical: 6, defense: 12, skills: {evasion: 25}}
                    clock:
                      round: 1
                      phase: 1
                      places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
                  script:
                    - action: {type: use, actor: Aoi, technique: Katana, target: Hollow}
                      rolls: {attack: 80, defense: 20, damage: 45}
                      decide: {Hollow: {absorb: 20}}
                  auto: [hollows]
                  include: [board]
                  seed: any text
              partial:
                summary: Commands, of which the last is refused, with the answer also as text
                value:
                  encounter:
                    format: 1
                    system: faded
                    step: 0
                    rulings: {}
                    combatants:
                      - {name: Aoi, side: party, played_by: Sam, max_hits: 120, physical: 4, skills: {hakuda: 60, hohou: 12}}
                      - {name: Hollow, side: hollows, played_by: Kit, max_hits: 90, max_reiatsu: 50}
                    clock:
                      round: 1
                      phase: 1
                      places: [{id: Aoi, turn: acting, hohou: 12, mind: 0}, {id: Hollow, turn: waiting, hohou: 0, mind: 0}]
                  script: [{command: 'Aoi: rest'}, {command: 'Aoi: rest'}]
                  partial: true
                  include: [text]
                  seed: any text
      responses:
        '200':
          description: Each result, and the fight afterwards.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedPlayResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/simulate:
    post:
      tags: [Faded fights]
      operationId: fadedSimulate
      summary: Play a fight many times
      description: >-
        Plays the encounter engine from `combatants`, or on from an `encounter`. It needs at least two sides.
        When the rules refuse a tactic, its owner attacks unarmed or, failing that, passes. A seed fixes the
        answer, however many cores play the runs. Work past the budget is refused, with the number of runs that
        would fit.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedSimulateRequest'}
            example:
              combatants:
                - name: Aoi
                  side: party
                  max_hits: 120
                  physical: 4
                  skills: {zanjutsu: 30, weapon: 6, hohou: 12}
                  techniques: [{name: Katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
                - {name: Hollow, side: hollows, max_hits: 90, max_reiatsu: 50, physical: 6, defense: 12, skills: {evasion: 25}}
              tactics: {Aoi: {type: auto}, Hollow: {type: attack}}
              runs: 200
              seed: any text
      responses:
        '200':
          description: How the runs went.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Simulation'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/balance:
    post:
      tags: [Faded fights]
      operationId: fadedBalance
      summary: Tune a fight
      description: >-
        Simulates the fight at each value of `vary`, and says which brings one side's chance to win nearest the
        `aim`. The points share their dice, so the curve is smooth. All their runs count against one budget.
        If `runs` is left out and that is short, the runs are spent near the aim: `runs` is then the most that a
        point had, and each `margin` shows how sure its own point is.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FadedBalanceRequest'}
            example:
              combatants:
                - name: Aoi
                  side: party
                  max_hits: 120
                  physical: 4
                  skills: {zanjutsu: 30, weapon: 6, hohou: 12}
                  techniques: [{name: Katana, action: {type: attack, kind: melee_weapon, weapon_dice: 4}}]
                - {name: Hollow, side: hollows, max_hits: 90, max_reiatsu: 50, physical: 6, defense: 12, skills: {evasion: 25}}
              side: party
              vary: {id: Hollow, field: max_hits, values: [90, 180, 360]}
              runs: 100
              seed: any text
      responses:
        '200':
          description: The side's chances at each value.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Balance'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/sheets/import:
    post:
      tags: [Faded fights]
      operationId: fadedImportSheets
      summary: Read sheets from a spreadsheet
      description: >-
        Headings are fields, skills or statuses, in any case and spacing, or a common name for one. Characters
        may run down or across, a lone pool is the maximum, and a `count` makes numbered copies. Nothing is
        guessed: a bad cell, or a heading that could mean two things, is a 422 that names its place.
        `/web/templates/faded.csv` is a table to start from.
      requestBody:
        required: true
        content:
          text/csv:
            schema: {$ref: '#/components/schemas/Table'}
            example: "Name,Side,Count,HP,Defence,Hakuda,Notes\nRin,Patrol,,130,14,25,Leads\nHollow,Spirits,2,90,12,30,\n"
          text/tab-separated-values:
            schema: {$ref: '#/components/schemas/Table'}
          text/plain:
            schema: {$ref: '#/components/schemas/Table'}
      responses:
        '200':
          description: The sheets.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FadedImported'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/attack:
    post:
      tags: [Envious]
      operationId: enviousAttack
      summary: Attack
      description: >-
        The weapon's check, then 2d6 less the target's Defense. `attribute`, `skill`, `damage_type`,
        `weapon_damage` and `range` override the weapon table. Rolls: `check`, `damage` (2d6 each); `bonus`
        (1d6).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousAttackRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
              weapon: close
              rolls: {check: [2, 3]}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousAttackResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/grab:
    post:
      tags: [Envious]
      operationId: enviousGrab
      summary: Grab
      description: >-
        A check of Dexterity + Brawl. Neither may be in a grapple. Rolls: `check` (2d6).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousGrabRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousGrabResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/break-free:
    post:
      tags: [Envious]
      operationId: enviousBreakFree
      summary: Break free
      description: >-
        The actor is held by the target, and makes a check of Dexterity + Brawl. Rolls: `check` (2d6).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousBreakFreeRequest'}
            example:
              actor:
                name: Mara
                max_health: 10
                strength: 3
                dexterity: 4
                defense: 7
                skills: {athletics: 4, brawl: 3}
                grapple: {role: held, with: Bram}
              target:
                name: Bram
                max_health: 8
                dexterity: 2
                charisma: 3
                defense: 6
                skills: {insight: 2}
                grapple: {role: holder, with: Mara}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousBreakFreeResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/hide:
    post:
      tags: [Envious]
      operationId: enviousHide
      summary: Hide
      description: >-
        A check of Dexterity + Stealth, in a place that the actor has not used. Not in a grapple. Rolls:
        `check` (2d6).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousHideRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              place: the barrel
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousHideResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/distract:
    post:
      tags: [Envious]
      operationId: enviousDistract
      summary: Distract
      description: >-
        The actor rolls under the target's Charisma + Insight. Success sets the target's `distracted_by`.
        Rolls: `check` (2d6).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousDistractRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousDistractResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/guard:
    post:
      tags: [Envious]
      operationId: enviousGuard
      summary: Guard
      description: >-
        Adds 1 to the actor's `guard`, up to 2. It rolls no dice.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousGuardRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousGuardResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/stabilise:
    post:
      tags: [Envious]
      operationId: enviousStabilise
      summary: Stabilise
      description: >-
        A check of Intelligence + Medicine makes a target who is bleeding out stable, at 1 Health. If both
        have a `position`, they must be within 1 m. Rolls: `check` (2d6); `hours` (1d6).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousStabiliseRequest'}
            example:
              actor: {name: Mara, max_health: 10, intelligence: 4, skills: {medicine: 3}}
              target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}, health: 0}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousStabiliseResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/cast:
    post:
      tags: [Envious]
      operationId: enviousCast
      summary: Cast a spell
      description: >-
        5d6 under Magic + the status + the three values + 6 on oneself, 5 on a willing target, or 6 less every
        target's resisting stat. `damage` is the sum over all targets. Rolls: `check` (5d6); `damage` (3d6);
        `bonus` (1d6).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousCastRequest'}
            example:
              actor: {name: Mara, max_health: 10, skills: {magic: 2}, statuses: {fire: 3}}
              targets: [{name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}]
              status: fire
              harm: true
              effect: {name: on fire, defense: -3, rounds: 2}
              distance_value: 5
              time_value: 6
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousCastResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/modify:
    post:
      tags: [Envious]
      operationId: enviousModify
      summary: Modify a weapon
      description: >-
        5d6 under the status + `size_value` + 6 + `other_values`. Success adds a modification for one use, of
        the status's type if that is a damage type. Rolls: `check` (5d6).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousModifyRequest'}
            example:
              actor: {name: Mara, max_health: 10, skills: {magic: 2}, statuses: {fire: 3}}
              weapon: close
              status: fire
              size_value: 6
              effect: {name: on fire, defense: -3, rounds: 2}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousModifyResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/damage:
    post:
      tags: [Envious]
      operationId: enviousDamage
      summary: Deal damage
      description: >-
        One blow of either `amount` or `dice`, such as a trap or a mishap, to the `target` or to each of
        `targets`. The dice are rolled once, and `damage` is the sum over all targets. Rolls: `damage` (d6s).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousDamageRequest'}
            example:
              target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
              dice: 2
              damage_type: fire
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousDamageResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/fall:
    post:
      tags: [Envious]
      operationId: enviousFall
      summary: Fall
      description: >-
        2d6 for each full 10 m, each less the actor's Defense, summed into one blow. Rolls: `fall_<n>` for
        each 10 m, from `fall_1` (2d6 each, or all the dice as `fall_1` when `falling` is `pooled`).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousFallRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              metres: 25
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousFallResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/hold-breath:
    post:
      tags: [Envious]
      operationId: enviousHoldBreath
      summary: Hold breath
      description: >-
        Each minute past Vitality is a check of Vitality + Survival, and a failure is 2d6 that ignores
        Defense. It stops when the actor's state changes. Rolls: `check_<minute>`, `damage_<minute>` (2d6
        each).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousHoldBreathRequest'}
            example:
              actor:
                name: Mara
                max_health: 10
                strength: 3
                dexterity: 4
                defense: 7
                skills: {athletics: 4, brawl: 3}
                vitality: 2
              minutes: 3
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousHoldBreathResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/check:
    post:
      tags: [Envious]
      operationId: enviousCheck
      summary: Make a check
      description: >-
        2d6 under an attribute, up to three skills and a speciality. Rolls: `check` (2d6).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousCheckRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              attribute: strength
              skills: [athletics]
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousCheckResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/turn-order:
    post:
      tags: [Envious]
      operationId: enviousTurnOrder
      summary: Work out turn order
      description: >-
        The highest Dexterity + Athletics goes first. Those who tie roll 1d6 until they do not. Rolls:
        `tie_<id>_<attempt>`, with attempts from 1 (1d6 each).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousTurnOrderRequest'}
            example:
              combatants:
                - {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
                - {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousTurnOrderResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/use:
    post:
      tags: [Envious]
      operationId: enviousUse
      summary: Use a technique
      description: >-
        Takes one of the actor's `techniques`, with the same dice, outcome and sheets as its action spelt out.
        `target`, `targets` and `distance` apply where that action takes them, and `modifiers` are added to
        its own. It has the rolls of that action, and has odds if that action does.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousUseRequest'}
            example:
              actor:
                name: Wren
                side: party
                max_health: 18
                dexterity: 6
                skills: {athletics: 3}
                position: {x: 0, 'y': 0}
                techniques: [{name: Longbow, action: {type: attack, weapon: ranged}}]
              target: {name: Troll, max_health: 31, defense: 6, position: {x: 8, 'y': 6, size: 2}}
              technique: Longbow
              include: [facts, board]
              audience: party
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousUseResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/restore:
    post:
      tags: [Envious]
      operationId: enviousRestore
      summary: Restore
      description: >-
        The GM heals the target by an `amount`, and its state follows. A `pool` alone is filled. With neither,
        the sheet is fresh: full pools, no condition and no count. It rolls no dice.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousRestoreRequest'}
            example:
              target: {name: Mara, max_health: 10, health: 0}
              amount: 4
      responses:
        '200':
          description: The result, with its working.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousRestoreResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/attack/odds:
    post:
      tags: [Envious odds]
      operationId: enviousAttackOdds
      summary: 'Odds: attack'
      description: The exact odds of `/v1/envious/attack`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousAttackOddsRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
              weapon: close
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/grab/odds:
    post:
      tags: [Envious odds]
      operationId: enviousGrabOdds
      summary: 'Odds: grab'
      description: The exact odds of `/v1/envious/grab`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousGrabOddsRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/break-free/odds:
    post:
      tags: [Envious odds]
      operationId: enviousBreakFreeOdds
      summary: 'Odds: break free'
      description: The exact odds of `/v1/envious/break-free`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousBreakFreeOddsRequest'}
            example:
              actor:
                name: Mara
                max_health: 10
                strength: 3
                dexterity: 4
                defense: 7
                skills: {athletics: 4, brawl: 3}
                grapple: {role: held, with: Bram}
              target:
                name: Bram
                max_health: 8
                dexterity: 2
                charisma: 3
                defense: 6
                skills: {insight: 2}
                grapple: {role: holder, with: Mara}
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/hide/odds:
    post:
      tags: [Envious odds]
      operationId: enviousHideOdds
      summary: 'Odds: hide'
      description: The exact odds of `/v1/envious/hide`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousHideOddsRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              place: the barrel
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/distract/odds:
    post:
      tags: [Envious odds]
      operationId: enviousDistractOdds
      summary: 'Odds: distract'
      description: The exact odds of `/v1/envious/distract`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousDistractOddsRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/stabilise/odds:
    post:
      tags: [Envious odds]
      operationId: enviousStabiliseOdds
      summary: 'Odds: stabilise'
      description: The exact odds of `/v1/envious/stabilise`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousStabiliseOddsRequest'}
            example:
              actor: {name: Mara, max_health: 10, intelligence: 4, skills: {medicine: 3}}
              target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}, health: 0}
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/cast/odds:
    post:
      tags: [Envious odds]
      operationId: enviousCastOdds
      summary: 'Odds: cast a spell'
      description: The exact odds of `/v1/envious/cast`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousCastOddsRequest'}
            example:
              actor: {name: Mara, max_health: 10, skills: {magic: 2}, statuses: {fire: 3}}
              targets: [{name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}]
              status: fire
              harm: true
              effect: {name: on fire, defense: -3, rounds: 2}
              distance_value: 5
              time_value: 6
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/modify/odds:
    post:
      tags: [Envious odds]
      operationId: enviousModifyOdds
      summary: 'Odds: modify a weapon'
      description: The exact odds of `/v1/envious/modify`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousModifyOddsRequest'}
            example:
              actor: {name: Mara, max_health: 10, skills: {magic: 2}, statuses: {fire: 3}}
              weapon: close
              status: fire
              size_value: 6
              effect: {name: on fire, defense: -3, rounds: 2}
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/damage/odds:
    post:
      tags: [Envious odds]
      operationId: enviousDamageOdds
      summary: 'Odds: deal damage'
      description: The exact odds of `/v1/envious/damage`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousDamageOddsRequest'}
            example:
              target: {name: Bram, max_health: 8, dexterity: 2, charisma: 3, defense: 6, skills: {insight: 2}}
              dice: 2
              damage_type: fire
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/fall/odds:
    post:
      tags: [Envious odds]
      operationId: enviousFallOdds
      summary: 'Odds: fall'
      description: The exact odds of `/v1/envious/fall`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousFallOddsRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              metres: 25
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/check/odds:
    post:
      tags: [Envious odds]
      operationId: enviousCheckOdds
      summary: 'Odds: make a check'
      description: The exact odds of `/v1/envious/check`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousCheckOddsRequest'}
            example:
              actor: {name: Mara, max_health: 10, strength: 3, dexterity: 4, defense: 7, skills: {athletics: 4, brawl: 3}}
              attribute: strength
              skills: [athletics]
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/use/odds:
    post:
      tags: [Envious odds]
      operationId: enviousUseOdds
      summary: 'Odds: use a technique'
      description: The exact odds of `/v1/envious/use`. A request that it would refuse gets the same refusal.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousUseOddsRequest'}
            example:
              actor:
                name: Wren
                side: party
                max_health: 18
                dexterity: 6
                skills: {athletics: 3}
                position: {x: 0, 'y': 0}
                techniques: [{name: Longbow, action: {type: attack, weapon: ranged}}]
              target: {name: Troll, max_health: 31, defense: 6, position: {x: 8, 'y': 6, size: 2}}
              technique: Longbow
              include: [facts, board]
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/encounter/start:
    post:
      tags: [Envious fights]
      operationId: enviousStartEncounter
      summary: Start a fight
      description: >-
        Works out the turn order, and returns an encounter for the caller to keep. Rolls:
        `tie_<id>_<attempt>`, with attempts from 1 (1d6 each).
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousStartRequest'}
            example:
              combatants:
                - name: Mara
                  side: party
                  max_health: 10
                  speed: 6
                  strength: 3
                  dexterity: 4
                  defense: 7
                  skills: {athletics: 4, brawl: 3}
                  position: {x: 0, 'y': 0}
                  techniques: [{name: Sword, action: {type: attack, weapon: close}}]
                - {name: Bram, side: bandits, max_health: 8, speed: 5, dexterity: 2, vitality: 2, defense: 6, position: {x: 1, 'y': 0}}
      responses:
        '200':
          description: The fight, before its first action.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousEncounterResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/encounter/act:
    post:
      tags: [Envious fights]
      operationId: enviousAct
      summary: Take an action in a fight
      description: >-
        Settles one action by the same rules as its own route, with the same rolls, and moves the clock on.
        With no `action` it only reports where a saved or edited fight stands. Dice are drawn from
        `<seed>:<step>:<roll name>:0`, so one seed can serve a whole fight. After an error the encounter that
        was sent is still good. An action that gives a sheet with `played_by` a choice stops there, as `pending`,
        and whoever is asked is up until they send an `answer`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousActRequest'}
            examples:
              action:
                summary: An action, with all that can be included
                value:
                  encounter:
                    format: 1
                    system: envious
                    step: 0
                    rulings: {}
                    combatants:
                      - name: Mara
                        side: party
                        max_health: 10
                        speed: 6
                        strength: 3
                        dexterity: 4
                        defense: 7
                        skills: {athletics: 4, brawl: 3}
                        position: {x: 0, 'y': 0}
                        techniques: [{name: Sword, action: {type: attack, weapon: close}}]
                      - {name: Bram, side: bandits, max_health: 8, speed: 5, dexterity: 2, vitality: 2, defense: 6, position: {x: 1, 'y': 0}}
                    clock:
                      round: 1
                      places: [{id: Mara, turn: acting, score: 8, began_as: active}, {id: Bram, turn: waiting, score: 2}]
                  action: {type: use, actor: Mara, technique: Sword, target: Bram}
                  include: [facts, changes, board, choices]
                  audience: party
                  seed: any text
              answer:
                summary: The answer to an open question
                value:
                  encounter:
                    format: 1
                    system: envious
                    step: 0
                    rulings: {}
                    combatants:
                      - {name: Mara, side: party, played_by: Sam, max_health: 10, strength: 6, dexterity: 6, skills: {brawl: 5}}
                      - {name: Bram, side: bandits, played_by: Kit, max_health: 20, health: 5, vitality: 8}
                    clock:
                      round: 1
                      places: [{id: Mara, turn: acting, score: 6, began_as: active}, {id: Bram, turn: waiting, score: 0}]
                    pending:
                      action: {type: attack, actor: Mara, target: Bram}
                      rolled: {check: [4, 5], damage: [5, 3]}
                      begun: true
                  action: {type: answer, actor: Bram, at_zero: rage}
                  seed: any text
              command:
                summary: What a player typed, which leads to a question
                value:
                  encounter:
                    format: 1
                    system: envious
                    step: 0
                    rulings: {}
                    combatants:
                      - {name: Mara, side: party, played_by: Sam, max_health: 10, strength: 6, dexterity: 6, skills: {brawl: 5}}
                      - {name: Bram, side: bandits, played_by: Kit, max_health: 20, health: 5, vitality: 8}
                    clock:
                      round: 1
                      places: [{id: Mara, turn: acting, score: 6, began_as: active}, {id: Bram, turn: waiting, score: 0}]
                  as: Sam
                  may: [modifiers]
                  command: attack bram +2 flanking
                  seed: any text
      responses:
        '200':
          description: The result, and the fight afterwards.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousEncounterResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/encounter/odds:
    post:
      tags: [Envious fights]
      operationId: enviousActOdds
      summary: Odds of an action in a fight
      description: >-
        The exact odds of all that `encounter/act` would do with the action. An action that it would refuse
        gets the same refusal, and one without odds is a 422.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousActOddsRequest'}
            example:
              encounter:
                format: 1
                system: envious
                step: 0
                rulings: {}
                combatants:
                  - name: Mara
                    side: party
                    max_health: 10
                    speed: 6
                    strength: 3
                    dexterity: 4
                    defense: 7
                    skills: {athletics: 4, brawl: 3}
                    position: {x: 0, 'y': 0}
                    techniques: [{name: Sword, action: {type: attack, weapon: close}}]
                  - {name: Bram, side: bandits, max_health: 8, speed: 5, dexterity: 2, vitality: 2, defense: 6, position: {x: 1, 'y': 0}}
                clock:
                  round: 1
                  places: [{id: Mara, turn: acting, score: 8, began_as: active}, {id: Bram, turn: waiting, score: 2}]
              action: {type: use, actor: Mara, technique: Sword, target: Bram}
              include: [facts, changes, board, choices]
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Odds'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/encounter/options:
    post:
      tags: [Envious fights]
      operationId: enviousOptions
      summary: List what can be done
      description: >-
        A menu for whoever is up: their techniques and plain actions against each target that makes sense, with
        odds, and any prepared action that can fire. It changes nothing, and without `advise` it rolls nothing.
        The GM's tools, which are free at any time, are not in it. Given an `action`, the menu is the ways to
        meet that action: itself, and itself with each abort that is open. A menu of more than 1,000 options is
        `over_budget`: narrow it with `targets`. While a question is open, the menu is its answers.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousOptionsRequest'}
            examples:
              actions:
                summary: The menu of whoever is up
                value:
                  encounter:
                    format: 1
                    system: envious
                    step: 0
                    rulings: {}
                    combatants:
                      - name: Mara
                        side: party
                        max_health: 10
                        speed: 6
                        strength: 3
                        dexterity: 4
                        defense: 7
                        skills: {athletics: 4, brawl: 3}
                        position: {x: 0, 'y': 0}
                        techniques: [{name: Sword, action: {type: attack, weapon: close}}]
                      - {name: Bram, side: bandits, max_health: 8, speed: 5, dexterity: 2, vitality: 2, defense: 6, position: {x: 1, 'y': 0}}
                    clock:
                      round: 1
                      places: [{id: Mara, turn: acting, score: 8, began_as: active}, {id: Bram, turn: waiting, score: 2}]
              answers:
                summary: The answers to an open question
                value:
                  encounter:
                    format: 1
                    system: envious
                    step: 0
                    rulings: {}
                    combatants:
                      - {name: Mara, side: party, played_by: Sam, max_health: 10, strength: 6, dexterity: 6, skills: {brawl: 5}}
                      - {name: Bram, side: bandits, played_by: Kit, max_health: 20, health: 5, vitality: 8}
                    clock:
                      round: 1
                      places: [{id: Mara, turn: acting, score: 6, began_as: active}, {id: Bram, turn: waiting, score: 0}]
                    pending:
                      action: {type: attack, actor: Mara, target: Bram}
                      rolled: {check: [4, 5], damage: [5, 3]}
                      begun: true
              command:
                summary: The ways to meet what a player typed
                value:
                  encounter:
                    format: 1
                    system: envious
                    step: 0
                    rulings: {}
                    combatants:
                      - {name: Mara, side: party, played_by: Sam, max_health: 10, strength: 6, dexterity: 6, skills: {brawl: 5}}
                      - {name: Bram, side: bandits, played_by: Kit, max_health: 20, health: 5, vitality: 8}
                    clock:
                      round: 1
                      places: [{id: Mara, turn: acting, score: 6, began_as: active}, {id: Bram, turn: waiting, score: 0}]
                  as: Sam
                  may: [modifiers]
                  command: attack bram +2 flanking
      responses:
        '200':
          description: The menu.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Menu'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/encounter/play:
    post:
      tags: [Envious fights]
      operationId: enviousPlay
      summary: Play a script, or whole sides
      description: >-
        Takes each action of `script` as `encounter/act` would, then plays the turns of the sides in `auto`, to
        500 actions, 25,000 steps and 12 MiB of results in all. A script with more is `over_budget`, and `auto`
        stops with `limit`. Unless it is `partial`, or has `as`, it is all or nothing: a 422 points under `/script/<n>`, and a
        409 has that `index`. It stops at a question for anyone who is not in `auto`. Sending the returned actions
        as a script, with the same seed, gives the same fight.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousPlayRequest'}
            examples:
              actions:
                summary: A script, and then a side that Referee plays
                value:
                  encounter:
                    format: 1
                    system: envious
                    step: 0
                    rulings: {}
                    combatants:
                      - name: Mara
                        side: party
                        max_health: 10
                        speed: 6
                        strength: 3
                        dexterity: 4
                        defense: 7
                        skills: {athletics: 4, brawl: 3}
                        position: {x: 0, 'y': 0}
                        techniques: [{name: Sword, action: {type: attack, weapon: close}}]
                      - {name: Bram, side: bandits, max_health: 8, speed: 5, dexterity: 2, vitality: 2, defense: 6, position: {x: 1, 'y': 0}}
                    clock:
                      round: 1
                      places: [{id: Mara, turn: acting, score: 8, began_as: active}, {id: Bram, turn: waiting, score: 2}]
                  script:
                    - action: {type: use, actor: Mara, technique: Sword, target: Bram}
                      rolls: {check: [2, 3]}
                    - action: {type: move, actor: Mara, to: {x: -4, 'y': 0}}
                  auto: [bandits]
                  include: [board]
                  seed: any text
              partial:
                summary: Commands, of which the last is refused, with the answer also as text
                value:
                  encounter:
                    format: 1
                    system: envious
                    step: 0
                    rulings: {}
                    combatants:
                      - {name: Mara, side: party, played_by: Sam, max_health: 10, strength: 6, dexterity: 6, skills: {brawl: 5}}
                      - {name: Bram, side: bandits, played_by: Kit, max_health: 20, health: 5, vitality: 8}
                    clock:
                      round: 1
                      places: [{id: Mara, turn: acting, score: 6, began_as: active}, {id: Bram, turn: waiting, score: 0}]
                  script: [{command: 'Mara: end the turn'}, {command: 'Mara: end the turn'}]
                  partial: true
                  include: [text]
                  seed: any text
      responses:
        '200':
          description: Each result, and the fight afterwards.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousPlayResult'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Refused'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/simulate:
    post:
      tags: [Envious fights]
      operationId: enviousSimulate
      summary: Play a fight many times
      description: >-
        Plays the encounter engine from `combatants`, or on from an `encounter`. It needs at least two sides.
        When the rules refuse a tactic, its owner attacks unarmed or, failing that, passes. A seed fixes the
        answer, however many cores play the runs. Work past the budget is refused, with the number of runs that
        would fit.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousSimulateRequest'}
            example:
              combatants:
                - name: Mara
                  side: party
                  max_health: 10
                  speed: 6
                  strength: 3
                  dexterity: 4
                  defense: 7
                  skills: {athletics: 4, brawl: 3}
                  position: {x: 0, 'y': 0}
                  techniques: [{name: Sword, action: {type: attack, weapon: close}}]
                - {name: Bram, side: bandits, max_health: 8, speed: 5, dexterity: 2, vitality: 2, defense: 6, position: {x: 1, 'y': 0}}
              tactics: {Mara: {type: use, technique: Sword}, Bram: {type: auto}}
              runs: 200
              seed: any text
      responses:
        '200':
          description: How the runs went.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Simulation'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/balance:
    post:
      tags: [Envious fights]
      operationId: enviousBalance
      summary: Tune a fight
      description: >-
        Simulates the fight at each value of `vary`, and says which brings one side's chance to win nearest the
        `aim`. The points share their dice, so the curve is smooth. All their runs count against one budget.
        If `runs` is left out and that is short, the runs are spent near the aim: `runs` is then the most that a
        point had, and each `margin` shows how sure its own point is.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EnviousBalanceRequest'}
            example:
              combatants:
                - name: Mara
                  side: party
                  max_health: 10
                  speed: 6
                  strength: 3
                  dexterity: 4
                  defense: 7
                  skills: {athletics: 4, brawl: 3}
                  position: {x: 0, 'y': 0}
                  techniques: [{name: Sword, action: {type: attack, weapon: close}}]
                - {name: Bram, side: bandits, max_health: 8, speed: 5, dexterity: 2, vitality: 2, defense: 6, position: {x: 1, 'y': 0}}
              side: party
              vary: {id: Bram, copies: {from: 1, to: 3}}
              runs: 100
              seed: any text
      responses:
        '200':
          description: The side's chances at each value.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Balance'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/sheets/import:
    post:
      tags: [Envious fights]
      operationId: enviousImportSheets
      summary: Read sheets from a spreadsheet
      description: >-
        Headings are fields, skills or statuses, in any case and spacing, or a common name for one. Characters
        may run down or across, a lone pool is the maximum, and a `count` makes numbered copies. Nothing is
        guessed: a bad cell, or a heading that could mean two things, is a 422 that names its place.
        `/web/templates/envious.csv` is a table to start from.
      requestBody:
        required: true
        content:
          text/csv:
            schema: {$ref: '#/components/schemas/Table'}
            example: "Name,Side,Count,HP,Defence,Dex,Weapon,Notes\nWren,Party,,18,5,6,Longbow (ranged),Scout\nGoblin,Raiders,2,9,3,4,close,\n"
          text/tab-separated-values:
            schema: {$ref: '#/components/schemas/Table'}
          text/plain:
            schema: {$ref: '#/components/schemas/Table'}
      responses:
        '200':
          description: The sheets.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EnviousImported'}
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/commands:
    get:
      tags: [Discovery]
      operationId: fadedCommands
      summary: Read what can be typed in Faded
      description: The help for `command`, from the game's table of actions. A sheet's techniques can be typed too.
      responses:
        '200':
          description: The help.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Commands'}
              example:
                max_length: 1000
                forms: [{typed: 'Wren: attack troll', means: 'The actor, who by default is whoever is up or asked.'}]
                actions: [{name: pass, title: Pass, gm: false, parameters: [], rolls: []}]
                answers: [{kind: abort, words: [block, dodge, dive, ability]}, {kind: absorb, words: [soak]}]
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/faded/rules:
    get:
      tags: [Discovery]
      operationId: fadedRules
      summary: Read the rules of Faded
      description: Explains every rule id and ruling, and gives the tables and the table of actions.
      responses:
        '200':
          description: The rulebook.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rulebook'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/commands:
    get:
      tags: [Discovery]
      operationId: enviousCommands
      summary: Read what can be typed in Envious
      description: The help for `command`, from the game's table of actions. A sheet's techniques can be typed too.
      responses:
        '200':
          description: The help.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Commands'}
              example:
                max_length: 1000
                forms: [{typed: 'Wren: attack troll', means: 'The actor, who by default is whoever is up or asked.'}]
                actions: [{name: end-turn, title: End the turn, gm: false, parameters: [], rolls: []}]
                answers: [{kind: trigger, words: [fire]}, {kind: at_zero, words: [unconscious, rage, dead]}]
            text/plain:
              schema: {$ref: '#/components/schemas/Text'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/envious/rules:
    get:
      tags: [Discovery]
      operationId: enviousRules
      summary: Read the rules of Envious
      description: Explains every rule id and ruling, and gives the tables and the table of actions.
      responses:
        '200':
          description: The rulebook.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rulebook'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Problem'}

  # END stamped paths

  /rooms:
    post:
      tags: [Rooms]
      operationId: createRoom
      summary: Get a room's key and its link
      description: >-
        Draws a GM's `key`, or takes one that was drawn before, and gives all that follows from it. Nothing is
        stored: the room opens when its GM connects.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoomRequest'}
            example:
              base: https://referee.example.com
      responses:
        '200':
          description: The room.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Room'}
            text/plain:
              schema:
                description: The key and the link, as lines.
                type: string
        '400': {$ref: '#/components/responses/Malformed'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /rooms/{room}:
    get:
      tags: [Rooms]
      operationId: connectToRoom
      summary: Connect to a room
      description: |
        A WebSocket. Each message is one JSON text: a `ToRelay` from the client, a `FromRelay` to it. The first is
        `host` or `join`, within 10 seconds, and is the only place for a secret. It is answered with `welcome`.

        The relay keeps nothing. It delivers in order, and drops a message for someone who is not connected, so send
        again what matters after `welcome`, `arrived` or `gm`.

        Every refusal closes the socket, with a sentence as its reason. After these, connect again:

        - 1001: the server is stopping.
        - 4404: the room is not open. Its GM is away, or has replaced the link.
        - 4408: no first message in 10 seconds, or no answer to a ping in 20.
        - 4429: too fast. A guest may send 20 messages a second and 100 at once, the GM 1,000 and 4,000. Each
          4 KiB begun counts as a message. A guest also gets this while over 1 MiB is waiting for the GM.
        - 4503: the server has 1,000 rooms or 5,000 people in them, or its 32 MiB for messages are in use.
        - 4507: too slow a reader, with over 2 MiB waiting.

        After these, do not:

        - 4400: the message is not one that this client may send now.
        - 4401: the server was started with a token, and `host` lacks it or has another.
        - 4403: the key or the invite is not this room's.
        - 4409: the same GM or guest has connected again, and that connection replaces this one.
        - 4410: the GM has closed the room.
        - 4413: the message is over 4 KiB for the first, 16 KiB from a guest or 512 KiB from the GM.
        - 4423: the room has 32 guests.
      security: []
      parameters:
        - name: room
          in: path
          required: true
          description: Which room. A proxy may route by it, and log it.
          schema: {$ref: '#/components/schemas/RoomId'}
          example: 0mIRpGGAFOnBH7dIT5fV8w
      responses:
        '101':
          description: The WebSocket is open.
          x-messages:
            sent: {$ref: '#/components/schemas/ToRelay'}
            received: {$ref: '#/components/schemas/FromRelay'}
        '426':
          description: '`upgrade_required`: the request is not a WebSocket handshake.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /v1/systems:
    get:
      tags: [Discovery]
      operationId: listSystems
      summary: List the games
      description: Names each game and its actions.
      responses:
        '200':
          description: The games.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Systems'}
        '304': {$ref: '#/components/responses/Unchanged'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Problem'}

  /openapi.yaml:
    get:
      tags: [Discovery]
      operationId: getOpenApiYaml
      summary: Read this contract as YAML
      description: This document, as it is written.
      security: []
      responses:
        '200':
          description: The contract.
          content:
            application/yaml:
              schema:
                description: An OpenAPI 3.0.3 document.
                type: object
        '304': {$ref: '#/components/responses/Unchanged'}
        default: {$ref: '#/components/responses/Problem'}

  /openapi.json:
    get:
      tags: [Discovery]
      operationId: getOpenApiJson
      summary: Read this contract as JSON
      description: This document, with its keys in the same order.
      security: []
      responses:
        '200':
          description: The contract.
          content:
            application/json:
              schema:
                description: An OpenAPI 3.0.3 document.
                type: object
        '304': {$ref: '#/components/responses/Unchanged'}
        default: {$ref: '#/components/responses/Problem'}

  /:
    get:
      tags: [Pages]
      operationId: getTablePage
      summary: Open the table page
      description: A page on which a GM runs a fight. It is a client of this API.
      security: []
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema:
                description: An HTML page.
                type: string
        '304': {$ref: '#/components/responses/Unchanged'}
        default: {$ref: '#/components/responses/Problem'}

  /join:
    get:
      tags: [Pages]
      operationId: getJoinPage
      summary: Open a player's page
      description: The page that a room's `link` leads to. It reads the room and its invite from the link's fragment.
      security: []
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema:
                description: An HTML page.
                type: string
        '304': {$ref: '#/components/responses/Unchanged'}
        default: {$ref: '#/components/responses/Problem'}

  /docs:
    get:
      tags: [Pages]
      operationId: getReferencePage
      summary: Open the reference
      description: This document as an interactive page.
      security: []
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema:
                description: An HTML page.
                type: string
        '304': {$ref: '#/components/responses/Unchanged'}
        default: {$ref: '#/components/responses/Problem'}

  /healthz:
    get:
      tags: [Operations]
      operationId: getHealth
      summary: Check that the service is up
      description: >-
        For load balancers and containers. It needs no token and is never rate limited. It fails as soon as the
        server begins to stop.
      security: []
      responses:
        '200':
          description: The service is up.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '503': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /metrics:
    get:
      tags: [Operations]
      operationId: getMetrics
      summary: Read the metrics
      description: Requests by route and status, their durations, the rooms, and the Go runtime.
      responses:
        '200':
          description: The metrics.
          content:
            text/plain:
              schema:
                description: Prometheus's text format.
                type: string
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Problem'}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: Needed only by a server that was started with `--token`.
  responses:
    Unchanged:
      description: The copy whose `ETag` was sent in `If-None-Match` is still current.
    Malformed:
      description: >-
        `malformed_json`: the body is empty, cut short, followed by more data, has a duplicate key, is not
        UTF-8 or UTF-16 text, or is nested more than 32 deep. `detail` gives the line and column.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unauthorized:
      description: '`unauthorized`: the server was started with a token, and the request lacks it or has another.'
      headers:
        WWW-Authenticate:
          description: The bearer challenge.
          required: true
          schema:
            type: string
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Refused:
      description: |
        The rules forbid it, and `rule` says which. For a script, `index` is the entry at fault. In both games:

        - `not_your_turn`: the actor is not up in this encounter, or is not asked anything.
        - `cannot_act`: the actor's state forbids the action.
        - `invalid_target`: the target's state forbids it.
        - `already_grappling`: the action needs someone to be out of a grapple.
        - `not_grappling`: the sheets do not both show a grapple with the roles that it needs.
        - `limit_reached`: the result would pass a limit of this contract or of the game.
        - `question_open`: someone must answer a question first.
        - `not_yours`: the player in `as` may not do that.
        - `no_such_item`: the inventory does not hold the item, or the one that the technique needs.
        - `used_up`: the technique has no use left.
        - `no_such_effect`: the target has no effect of that name.

        In Faded:

        - `not_enough_reiatsu`: the power or the abort costs more than its user has, or can use at once.
        - `immobile`: a pin holds both still, which rules out `pin`, `drag` and the holder's dive.
        - `cannot_abort`: whoever `abort` names cannot give up an action now, or would gain nothing by it.

        In Envious:

        - `target_hidden`: the target is hidden.
        - `out_of_range`: the target is past the weapon's range or the actor's reach.
        - `place_used`: the actor has already hidden there in this fight.
        - `untrained`: the actor lacks the Magic or the status that the spell needs.
        - `too_far`: the move is more than the actor's speed, which is 0 for one who is held.
        - `not_willing`: taking an item from someone needs `willing`.
        - `not_prepared`: the actor has no prepared action of that `index`.
        - `distracted`: the actor is distracted, which rules this action out.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooLarge:
      description: '`body_too_large`: the body is over 1 MiB.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Invalid:
      description: |
        The body was read, but cannot be used. `errors` says where.

        - `invalid_request`: it breaks its schema, or it is a table that cannot be read as sheets.
        - `inconsistent_request`: it fits the schema but contradicts itself, as with `hits` over `max_hits`,
          an unknown id or an impossible roll.
        - `over_budget`: it asks for more work than one request may have, or for an answer of over 16 MiB as JSON.
          `detail` says what would fit.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    RateLimited:
      description: '`rate_limited`: the server was started with a rate limit, and this client has passed it.'
      headers:
        Retry-After:
          description: The seconds to wait.
          required: true
          schema:
            type: integer
            minimum: 1
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Busy:
      description: >-
        `busy`: too much heavy work or too many large bodies or answers are under way, the work ran out of
        time, or the server is stopping.
      headers:
        Retry-After:
          description: The seconds to wait.
          required: true
          schema:
            type: integer
            minimum: 1
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem:
      description: |
        Any other error.

        - 404 `not_found`: there is no such route.
        - 405 `method_not_allowed`: the route takes only the methods in `Allow`.
        - 408 `request_timeout`: the body took too long to arrive.
        - 500 `internal_error`: Referee has a fault. Its log has it under the answer's `X-Request-Id`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    # Both games

    Id:
      title: Id
      description: The id of a combatant.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-combatant: true

    Name:
      title: Name
      description: A name, in any script.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    Seed:
      title: Seed
      description: >-
        Decides every die that is not in `rolls`. Left out, 128 random bits are drawn and written as hex. Send
        a returned seed again to get the same dice, even with other choices changed.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-advanced: true

    RollName:
      title: Roll
      description: The name of one of the action's rolls.
      type: string
      minLength: 1
      maxLength: 120
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    Modifier:
      title: Modifier
      description: >-
        A labelled term added to a named roll, or to its Check Value if the roll is an Envious check. It never
        takes a damage roll below 0, nor hours below 1.
      type: object
      additionalProperties: false
      required: [roll, value]
      properties:
        roll: {$ref: '#/components/schemas/RollName'}
        value:
          title: Value
          description: What to add; negative for a penalty.
          type: integer
          minimum: -1000
          maximum: 1000
        label:
          title: Label
          description: What the breakdown calls it. Left out, "modifier".
          type: string
          minLength: 1
          maxLength: 100
          pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    Modifiers:
      title: Modifiers
      description: Situational terms. A name that is not a roll of the action is a 422.
      type: array
      maxItems: 50
      items: {$ref: '#/components/schemas/Modifier'}
      x-advanced: true

    ThrownSum:
      description: The sum of the dice.
      type: integer
      minimum: 0
      maximum: 18000

    ThrownFaces:
      description: The face of each die.
      type: array
      maxItems: 3000
      items:
        description: One face.
        type: integer
        minimum: 1
        maximum: 100

    Thrown:
      description: A roll made at the table, as its faces or only their sum.
      oneOf:
        - {$ref: '#/components/schemas/ThrownSum'}
        - {$ref: '#/components/schemas/ThrownFaces'}

    Rolls:
      title: Thrown dice
      description: >-
        Dice thrown at the table, by roll name; the service rolls the rest. Each operation lists its roll
        names. An unknown name, or dice that the roll could not have shown, is a 422, even if the roll is
        never reached.
      type: object
      maxProperties: 2000
      x-key-max-length: 120
      additionalProperties: {$ref: '#/components/schemas/Thrown'}

    RollSource:
      description: Where the faces came from. `seeded` means that the caller chose the seed.
      type: string
      enum: [random, seeded, supplied]

    Pool:
      description: Dice that an action may call for.
      type: object
      additionalProperties: false
      required: [name, count, sides]
      properties:
        name: {$ref: '#/components/schemas/RollName'}
        count:
          description: The number of dice.
          type: integer
          minimum: 0
          maximum: 3000
        sides:
          description: The sides of each die.
          type: integer
          minimum: 6
          maximum: 100

    Roll:
      description: Dice as they fell.
      type: object
      additionalProperties: false
      required: [name, count, sides, sum, source]
      properties:
        name: {$ref: '#/components/schemas/RollName'}
        count:
          description: The number of dice.
          type: integer
          minimum: 0
          maximum: 3000
        sides:
          description: The sides of each die.
          type: integer
          minimum: 6
          maximum: 100
        faces:
          description: Every face. Absent if the caller gave just the total of two or more dice.
          type: array
          maxItems: 3000
          items:
            description: One face.
            type: integer
            minimum: 1
            maximum: 100
        sum:
          description: The sum of the faces.
          type: integer
          minimum: 0
          maximum: 18000
        source: {$ref: '#/components/schemas/RollSource'}

    Term:
      description: One labelled part of a total. A floor or a cap is a term of its own.
      type: object
      additionalProperties: false
      required: [label, value]
      properties:
        label:
          description: Where the value came from.
          type: string
          maxLength: 300
        value:
          description: What it adds.
          type: integer
          minimum: -2000000000
          maximum: 2000000000

    RuleId:
      description: The id of a rule, which `GET /v1/{system}/rules` explains.
      type: string
      maxLength: 100

    Step:
      description: >-
        One line of the working. With `facts` it has its `event`, and as `subject` the id that it is about, if
        any.
      type: object
      additionalProperties: false
      required: [rule, text]
      properties:
        rule: {$ref: '#/components/schemas/RuleId'}
        text:
          description: >-
            The step in plain words. It holds names as they were sent, so escape it before showing it as
            markup.
          type: string
        roll: {$ref: '#/components/schemas/Roll'}
        terms:
          description: What is added to the roll, or summed without one.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/Term'}
        total:
          description: Always `roll.sum` plus the `terms`.
          type: integer
          minimum: -2000000000
          maximum: 2000000000
        against:
          description: What the total was compared with, on a step that decides something.
          type: integer
          minimum: -2000000000
          maximum: 2000000000
        success:
          description: How the comparison went, naturals and ties counted.
          type: boolean
        event: {$ref: '#/components/schemas/Event'}
        subject: {$ref: '#/components/schemas/Id'}
        notable:
          description: >-
            With `facts`, true on what a one-line log must not miss, such as a death by countdown, a Round's
            recovery, an intercept or a lapse.
          type: boolean

    Steps:
      description: The whole resolution, in order.
      type: array
      items: {$ref: '#/components/schemas/Step'}

    Summary:
      description: >-
        A sentence or two of plain text. It gives names, outcome and damage, and no stats. To keep a foe's
        damage from the players, show them `public` instead.
      type: string
      maxLength: 500

    DamageDealt:
      description: >-
        What got past Defense, before any is soaked and however little the victim had left. 0 on a miss.
      type: integer
      minimum: 0
      maximum: 1000000000

    UnusedRolls:
      description: The names in `rolls` that the action never reached, such as damage after a miss.
      type: array
      maxItems: 2000
      items: {$ref: '#/components/schemas/RollName'}

    TurnOrder:
      description: >-
        Ids from first to last, without objects. Those in one inner list act together, which happens only in
        Faded.
      type: array
      maxItems: 200
      items:
        description: Those who act at one moment.
        type: array
        minItems: 1
        maxItems: 200
        items: {$ref: '#/components/schemas/Id'}

    Probability:
      description: A chance, from 0 to 1.
      type: number
      format: double
      minimum: 0
      maximum: 1

    Chance:
      description: The chance of one value.
      type: object
      additionalProperties: false
      required: [value, p]
      properties:
        value:
          description: The value.
          type: integer
          minimum: 0
          maximum: 1000000000
        p: {$ref: '#/components/schemas/Probability'}

    Distribution:
      description: A whole number that depends on dice.
      type: object
      additionalProperties: false
      required: [mean, min, max, distribution]
      properties:
        mean:
          description: Its average.
          type: number
          format: double
          minimum: 0
          maximum: 1000000000
        min:
          description: The least that it can be.
          type: integer
          minimum: 0
          maximum: 1000000000
        max:
          description: The most that it can be.
          type: integer
          minimum: 0
          maximum: 1000000000
        distribution:
          description: >-
            Each value, in rising order. Those with a chance under 1e-15 are left out; `min` and `max` still
            count them.
          type: array
          items: {$ref: '#/components/schemas/Chance'}

    Outcomes:
      description: The chance of each outcome that can happen.
      type: object
      maxProperties: 20
      x-key-max-length: 100
      additionalProperties: {$ref: '#/components/schemas/Probability'}

    Odds:
      description: >-
        Exact chances, computed and never sampled. `damage` describes the result's field of that name, misses
        included, and is left out if the action cannot hurt.
      type: object
      additionalProperties: false
      required: [outcomes, down, rolls]
      properties:
        outcomes: {$ref: '#/components/schemas/Outcomes'}
        damage: {$ref: '#/components/schemas/Distribution'}
        down:
          description: >-
            How likely this damage is, by itself, to empty the Hits or Health of a victim, or
            of any one of several targets.
          type: number
          format: double
          minimum: 0
          maximum: 1
        rolls:
          description: The dice that the action may call for.
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/Pool'}
        victims: {$ref: '#/components/schemas/Victims'}

    TurnActor:
      description: A combatant who is up. With a `question`, they are up only to `answer` it.
      type: object
      additionalProperties: false
      required: [id, actions_left, legal]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        actions_left: {$ref: '#/components/schemas/ActionsLeft'}
        legal: {$ref: '#/components/schemas/Legal'}
        question: {$ref: '#/components/schemas/Question'}

    QuestionKind:
      description: |
        What a question is about, and what an `answer` to it takes. Later releases may add more.

        - `abort`, in Faded: of a target, before any die. `maneuver`, and `reiatsu` for an ability.
        - `intercept`, in Faded: of the target's side, if the target is badly hurt. `maneuver: intercept`.
        - `absorb`, in Faded: of a victim, after the dice. `absorb`.
        - `trigger`, in Envious: of one who has an action prepared, before a foe acts. `index`, and any `target`.
        - `at_zero`, in Envious: of a victim, after the dice. `at_zero`.
      type: string
      enum: [abort, intercept, absorb, trigger, at_zero]

    Question:
      description: What a combatant must decide before an action can go on.
      type: object
      additionalProperties: false
      required: [kind, label]
      properties:
        kind: {$ref: '#/components/schemas/QuestionKind'}
        label: {$ref: '#/components/schemas/Label'}
        max:
          description: For `absorb`, the most that can be paid.
          type: integer
          minimum: 0
          maximum: 1000000
      example: {kind: absorb, label: 'Aoi takes 39 damage, with 70 Hits left. How much does Aoi soak with reiatsu?', max: 39}

    Rolled:
      description: The faces of the dice that Referee has rolled so far, by roll name. They stand, whatever seed comes with an answer.
      type: object
      maxProperties: 2000
      x-key-max-length: 120
      additionalProperties: {$ref: '#/components/schemas/Thrown'}

    Begun:
      description: Whether it is past the questions that come before the dice.
      type: boolean

    Declined:
      description: The kinds of question that have been declined, by the id of whoever declined them.
      type: object
      maxProperties: 1000
      x-key-max-length: 100
      additionalProperties:
        description: Kinds of question.
        type: array
        maxItems: 20
        items: {$ref: '#/components/schemas/QuestionKind'}

    PlayedBy:
      title: Played by
      description: The name of whoever plays it, who may be the GM. Referee asks them, and does not decide for them.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-advanced: true

    As:
      title: As
      description: >-
        The `played_by` of the player whom this came from, which the caller vouches for. It sets `audience` to
        their side. They may take only what is on the menus of their own sheets, with what that `needs`: anything
        else is `not_yours`. Any error, and the whole of a menu, is then safe to pass on to them.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      example: Sam
      x-advanced: true

    May:
      title: May
      description: >-
        What else the table allows the player in `as`. `rolls` is any of the action's dice, but for those whose
        number comes from another side's sheet.
      type: array
      maxItems: 20
      items:
        description: A member that they may add.
        type: string
        enum: [modifiers, rolls]
      x-advanced: true

    Command:
      title: Command
      description: >-
        The action in words, in place of `action`: see `GET /v1/{system}/commands`. Case, width, spacing and the
        order of words do not matter. A word that is left over, or could mean two things, is a 422 at `/command`.
      type: string
      minLength: 1
      maxLength: 1000
      pattern: '^[^\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x9F]*$'
      example: longbow troll +2 flanking

    CommandWords:
      description: Words that can be typed.
      type: array
      maxItems: 100
      items:
        description: A word.
        type: string
        maxLength: 100

    CommandForm:
      description: An example of one part of a command.
      type: object
      additionalProperties: false
      required: [typed, means]
      properties:
        typed: {$ref: '#/components/schemas/Label'}
        means: {$ref: '#/components/schemas/Label'}

    CommandAction:
      description: An action that can be typed, by its name or its title.
      type: object
      additionalProperties: false
      required: [name, title, gm, parameters, rolls]
      properties:
        name: {$ref: '#/components/schemas/Name'}
        title: {$ref: '#/components/schemas/Label'}
        gm:
          description: Whether it is the GM's, and so on nobody's menu.
          type: boolean
        parameters: {$ref: '#/components/schemas/CommandWords'}
        rolls: {$ref: '#/components/schemas/CommandWords'}

    AnswerWords:
      description: What answers one kind of question, besides `no`.
      type: object
      additionalProperties: false
      required: [kind, words]
      properties:
        kind: {$ref: '#/components/schemas/QuestionKind'}
        words: {$ref: '#/components/schemas/CommandWords'}

    Commands:
      description: The help on commands.
      type: object
      additionalProperties: false
      required: [max_length, forms, actions, answers]
      properties:
        max_length:
          description: The most characters in a command.
          type: integer
          minimum: 1
          maximum: 100000
        forms:
          description: The parts of a command.
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/CommandForm'}
        actions:
          description: The game's actions.
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/CommandAction'}
        answers:
          description: The answers to each of its questions.
          type: array
          maxItems: 100
          items: {$ref: '#/components/schemas/AnswerWords'}

    ActionsLeft:
      description: The actions that they still have.
      type: integer
      minimum: 1
      maximum: 10

    Legal:
      description: The action types that their own state allows on this turn. The target's may still forbid one.
      type: array
      maxItems: 50
      items:
        description: An action type.
        type: string
        maxLength: 100

    Winner:
      description: The only side that can still act, once there is one. The fight may go on.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    Round:
      description: The round, from 1.
      type: integer
      minimum: 1
      maximum: 1000000

    Progress:
      description: Whether this place has had its turn this time round.
      type: string
      enum: [done, acting, waiting]

    Fate:
      description: >-
        The share of runs that one combatant ended unable to act (`down`), and dead or destroyed (`dead`). The
        dead are down too. Whoever ends a run in a state that must kill them, as Envious's Rage does, is both.
      type: object
      additionalProperties: false
      required: [id, down, dead]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        down: {$ref: '#/components/schemas/Probability'}
        dead: {$ref: '#/components/schemas/Probability'}
        refused:
          description: >-
            The share of their actions in which the rules refused their tactic, so that they fell back on an unarmed
            attack or on passing. Left out if that never happened.
          type: number
          format: double
          minimum: 0
          maximum: 1
        fought_with:
          description: With `facts`, their tactic or their techniques, in words.
          type: string
          maxLength: 5000

    RunsPlayed:
      description: The number of runs.
      type: integer
      minimum: 1
      maximum: 100000

    Margin:
      description: How far the least certain share of wins may be off, at 95% confidence.
      type: number
      format: double
      minimum: 0
      maximum: 1

    Simulation:
      description: >-
        How a fight went over many runs. `draws` is the share in which nobody could act or `max_rounds` ran
        out, and `rounds` is how long the runs lasted.
      type: object
      additionalProperties: false
      required: [runs, wins, draws, margin, rounds, combatants, seed]
      properties:
        runs: {$ref: '#/components/schemas/RunsPlayed'}
        wins:
          description: Every side's share of the runs.
          type: object
          maxProperties: 200
          x-key-max-length: 100
          additionalProperties: {$ref: '#/components/schemas/Probability'}
        draws: {$ref: '#/components/schemas/Probability'}
        margin: {$ref: '#/components/schemas/Margin'}
        rounds: {$ref: '#/components/schemas/Distribution'}
        combatants:
          description: Each combatant, in the order sent.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/Fate'}
        seed: {$ref: '#/components/schemas/Seed'}
        deaths:
          description: With `deaths`, each side's share of the runs in which any who began it alive is `dead`.
          type: object
          maxProperties: 200
          x-key-max-length: 100
          additionalProperties: {$ref: '#/components/schemas/Probability'}
        plans: {$ref: '#/components/schemas/Plans'}
        plan_words: {$ref: '#/components/schemas/PlanWords'}
        search_runs: {$ref: '#/components/schemas/SearchRuns'}
        warnings: {$ref: '#/components/schemas/Warnings'}

    Targeting:
      title: Targeting
      description: >-
        How each action picks among the foes who can act. `weakest` is the one with the least Hits or Health;
        the dice choose between equals.
      type: string
      enum: [random, weakest]
      default: random

    Runs:
      title: Runs
      description: How many times to play the fight. Left out, there are fewer than the default if that would be over budget.
      type: integer
      minimum: 1
      maximum: 100000
      default: 1000

    MaxRounds:
      title: Most rounds
      description: The rounds after which a run is a draw.
      type: integer
      minimum: 1
      maximum: 200
      default: 50

    Amount:
      title: Amount
      description: Raw damage as a fixed number. Give this or `dice`. Modifiers to `damage` apply to it too.
      type: integer
      minimum: 0
      maximum: 1000000

    Dice:
      title: Dice
      description: Raw damage as a number of d6s. Give this or `amount`.
      type: integer
      minimum: 1
      maximum: 3000

    IgnoreDefense:
      title: Ignore Defense
      description: Whether the whole blow gets through.
      type: boolean
      default: false

    GrappleRole:
      title: Role
      description: This sheet's part in the grapple.
      type: string
      enum: [holder, held]

    Side:
      title: Side
      description: >-
        The side that it fights on. Left out, its id. Sides match ignoring case, outer spaces and Unicode form,
        unless they are only two different ids.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    SheetId:
      title: Id
      description: What other sheets and actions call it, unique in a request. Left out, its name.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-advanced: true

    Unseen:
      title: Unseen
      description: Whether other sides do not know that it is there. It changes only what an `audience` is given.
      type: boolean
      x-advanced: true

    Neutral:
      title: Neutral
      description: Whether it is nobody's foe, and does not count for a `winner`, as a hostage or one who has yielded.
      type: boolean
      x-advanced: true

    Alias:
      title: Known as
      description: >-
        What other sides know it as, in place of both its name and its id. Several with one alias are numbered.
      type: string
      minLength: 1
      maxLength: 90
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-advanced: true

    Meta:
      title: Notes
      description: Texts by name for the caller's own use, such as a token's id or its owner. Returned as sent.
      type: object
      maxProperties: 20
      x-key-max-length: 100
      additionalProperties:
        title: Text
        description: Any text.
        type: string
        maxLength: 500
      example: {token: 7f3a, owner: player 2}
      x-advanced: true

    TechniqueName:
      title: Technique
      description: The name of a technique on the sheet. Names match ignoring case and outer spaces.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    TechniqueItem:
      title: Needs item
      description: What the sheet's `inventory` must hold for the technique to be used, ignoring case and outer spaces.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-advanced: true

    TechniqueUses:
      title: Uses
      description: How often it can be used, whether or not it succeeds. Left out, without limit.
      type: integer
      minimum: 1
      maximum: 1000
      x-advanced: true

    TechniqueUsed:
      title: Used
      description: How often it has been used, up to `uses`. A `restore` with no `amount` clears it.
      type: integer
      minimum: 0
      maximum: 1000
      x-advanced: true

    TechniqueAim:
      title: Aim
      description: >-
        Whom a menu offers it at. Left out, whom its action is for. `friends` includes its user. With `all_foes` and no
        `targets`, it goes for every foe who stands in sight.
      type: string
      enum: [foes, friends, self, all_foes]
      x-advanced: true

    Lasting:
      title: Lasting
      description: Whether it holds until it is ended. Give this or `rounds`.
      type: boolean

    EachRound:
      title: Each round
      description: What it does to its bearer's first pool as it loses a round, or would if it were not lasting. Give one of the two.
      type: object
      additionalProperties: false
      properties:
        damage:
          title: Damage
          description: Damage that ignores Defense.
          type: integer
          minimum: 1
          maximum: 1000000
        restore:
          title: Restore
          description: What it gives back, up to the maximum.
          type: integer
          minimum: 1
          maximum: 1000000

    Idle:
      title: Loses turns
      description: Whether its bearer loses their turns, and is asked nothing before a roll.
      type: boolean

    Secret:
      title: Secret
      description: Whether other sides than its bearer's are not told of it.
      type: boolean

    When:
      title: When
      description: What fires a cue. Give one of `pool_at_most`, `round`, `allies_down` and `strikes`.
      type: object
      additionalProperties: false
      properties:
        pool_at_most:
          title: Pool at most
          description: The share of its first pool that the sheet is down to. 0.5 is half, and 0 is a fall.
          type: number
          format: double
          minimum: 0
          maximum: 1
        round:
          title: Round
          description: The round that has begun.
          type: integer
          minimum: 1
          maximum: 1000000
        phase:
          title: Phase
          description: With `round`, in a game that has Phases, the one that has begun.
          type: integer
          minimum: 1
          maximum: 4
          x-advanced: true
        allies_down:
          title: Allies down
          description: How many others of the sheet's side are down.
          type: integer
          minimum: 1
          maximum: 199
        strikes:
          title: Strikes
          description: The sheet's first hostile action.
          type: boolean

    Say:
      title: Say
      description: A line for everyone to read.
      type: string
      minLength: 1
      maxLength: 300
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    Fired:
      title: Fired
      description: Whether it has fired, which it does once.
      type: boolean
      x-advanced: true

    CoordinateX:
      title: X (m)
      description: Metres across the map, from its origin.
      type: number
      format: double
      minimum: -100000
      maximum: 100000

    CoordinateY:
      title: Y (m)
      description: Metres down the map, from its origin.
      type: number
      format: double
      minimum: -100000
      maximum: 100000

    Position:
      title: Position
      description: >-
        Where its centre is. Where two sheets have one and no `distance` is given, the distance is the straight
        line between them, less half of each `size`, and at least 0.
      type: object
      additionalProperties: false
      required: [x, 'y']
      properties:
        x: {$ref: '#/components/schemas/CoordinateX'}
        'y': {$ref: '#/components/schemas/CoordinateY'}
        size:
          title: Size (m)
          description: Its width. Left out, 0.
          type: number
          format: double
          minimum: 0
          maximum: 1000
      example: {x: 3, 'y': 4.5, size: 1.5}
      x-advanced: true

    RestoreAmount:
      title: Amount
      description: What to add to the pool, up to its maximum.
      type: integer
      minimum: 0
      maximum: 1000000

    ActorId:
      title: Actor
      description: The id of the combatant who acts.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-combatant: true

    TargetId:
      title: Target
      description: The id of the combatant who is acted on. `someone` is the actor's partner in a grapple, if that is `unseen`.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-combatant: true

    TargetIds:
      title: Targets
      description: The ids of the targets. A spell with none is cast on oneself.
      type: array
      maxItems: 20
      items: {$ref: '#/components/schemas/Id'}

    EncounterFormat:
      description: >-
        The version of the save format. This release reads format 1; a higher one comes from a newer Referee.
      type: integer
      enum: [1]

    EncounterStep:
      description: The number of actions so far. It is part of the text that dice are drawn from.
      type: integer
      minimum: 0
      maximum: 1000000000

    System:
      description: A game.
      type: object
      additionalProperties: false
      required: [id, name, description, credit, actions]
      properties:
        id:
          description: Its name in routes.
          type: string
          maxLength: 100
        name:
          description: Its name.
          type: string
          maxLength: 100
        description:
          description: What it is like.
          type: string
          maxLength: 500
        credit:
          description: Whose game it is.
          type: string
          maxLength: 500
        actions:
          description: The actions that have a route.
          type: array
          maxItems: 50
          items:
            description: An action.
            type: string
            maxLength: 100

    Systems:
      description: The games that the service knows.
      type: object
      additionalProperties: false
      required: [systems]
      properties:
        systems:
          description: Each game.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/System'}

    Rule:
      description: A rule that steps and refusals cite.
      type: object
      additionalProperties: false
      required: [id, title, text]
      properties:
        id: {$ref: '#/components/schemas/RuleId'}
        title:
          description: Its heading.
          type: string
          maxLength: 100
        text:
          description: The rule as the service applies it.
          type: string
          maxLength: 2000

    RulingChoice:
      description: One of a ruling's `choices`.
      type: string
      maxLength: 100
    RulingNumber:
      description: The value of a ruling that is a number.
      type: number
      format: double
      minimum: 0
      maximum: 1000
    Ruling:
      description: An unclear rule whose reading a table may choose.
      type: object
      additionalProperties: false
      required: [name, title, choices, default, reason]
      properties:
        name:
          description: Its key in `rulings`.
          type: string
          maxLength: 100
        title:
          description: What it decides.
          type: string
          maxLength: 100
        choices:
          description: Its readings, the default first. Empty if it is a number.
          type: array
          maxItems: 50
          items:
            description: A reading.
            type: string
            maxLength: 100
        default:
          description: The reading or number that applies unless another is chosen.
          oneOf:
            - {$ref: '#/components/schemas/RulingChoice'}
            - {$ref: '#/components/schemas/RulingNumber'}
        reason:
          description: Why the rule is unclear.
          type: string
          maxLength: 2000

    RuleTable:
      description: A table of the rules, laid out for reading.
      type: object
      additionalProperties: false
      required: [name, title, columns, rows]
      properties:
        name:
          description: Its key.
          type: string
          maxLength: 100
        title:
          description: Its heading.
          type: string
          maxLength: 100
        columns:
          description: The names of its columns.
          type: array
          maxItems: 50
          items:
            description: A column.
            type: string
            maxLength: 100
        rows:
          description: Its rows.
          type: array
          maxItems: 50
          items:
            description: One cell for each column.
            type: array
            maxItems: 50
            items:
              description: A cell.
              type: string
              maxLength: 100

    Timing:
      description: >-
        When an encounter accepts the action: not at all, on the actor's turn, or at any time and at no cost.
      type: string
      enum: [never, on_turn, any_time]

    ActionInfo:
      description: One row of a game's table of actions.
      type: object
      additionalProperties: false
      required: [name, title, rule, rolls, route, odds, encounter, tactic]
      properties:
        name:
          description: Its route, and its `type` in an encounter.
          type: string
          maxLength: 100
        title:
          description: A label for it.
          type: string
          maxLength: 100
        rule: {$ref: '#/components/schemas/RuleId'}
        rolls:
          description: The names of its rolls. A part in angle brackets varies.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/RollName'}
        route:
          description: Whether it can be resolved alone.
          type: boolean
        odds:
          description: Whether it has odds.
          type: boolean
        encounter: {$ref: '#/components/schemas/Timing'}
        tactic:
          description: Whether a simulated combatant can repeat it.
          type: boolean

    Rulebook:
      description: What a game says of itself.
      type: object
      additionalProperties: false
      required: [id, name, description, credit, rules, rulings, tables, actions]
      properties:
        id:
          description: Its name in routes.
          type: string
          maxLength: 100
        name:
          description: Its name.
          type: string
          maxLength: 100
        description:
          description: What it is like.
          type: string
          maxLength: 500
        credit:
          description: Whose game it is.
          type: string
          maxLength: 500
        rules:
          description: Every rule that a step or a refusal can cite.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/Rule'}
        rulings:
          description: The rulings that a table can switch.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/Ruling'}
        tables:
          description: Its tables.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/RuleTable'}
        actions:
          description: Its actions.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/ActionInfo'}

    Health:
      description: The service is up.
      type: object
      additionalProperties: false
      required: [status]
      properties:
        status:
          description: Always `ok`.
          type: string
          maxLength: 100

    Fault:
      description: One thing wrong with a request.
      type: object
      additionalProperties: false
      required: [pointer, detail]
      properties:
        pointer:
          description: >-
            Where, as a JSON Pointer (RFC 6901). In a table it is the cell, such as `/C3`. Empty for the whole
            body.
          type: string
        detail:
          description: What is wrong there, and how to mend it.
          type: string

    Problem:
      description: An error, as RFC 9457 lays out.
      type: object
      additionalProperties: false
      required: [type, title, status, detail, code]
      properties:
        type:
          description: '`urn:referee:error:` and the code.'
          type: string
          maxLength: 200
        title:
          description: The kind of error, in words.
          type: string
          maxLength: 200
        status:
          description: The HTTP status.
          type: integer
          minimum: 400
          maximum: 599
        detail:
          description: What went wrong, and how to mend it.
          type: string
        code:
          description: The stable name of the error. Each response lists its own; later releases may add more.
          type: string
          maxLength: 100
        rule: {$ref: '#/components/schemas/RuleId'}
        index:
          description: On a 409 from `encounter/play`, the place in `script` of the action that was refused.
          type: integer
          minimum: 0
          maximum: 499
        errors:
          description: On a 422, the first faults, up to 50 of them.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/Fault'}
        error_count:
          description: On a 422, how many faults there are in all.
          type: integer
          minimum: 1
          maximum: 1000000

    Text:
      description: 'The same answer as readable lines, sent for `Accept: text/plain` or as `text`.'
      type: string

    # Both games: what a request may ask for besides

    Extra:
      description: |
        Something to add to the answer.

        - `facts`: each step's `event`, `subject` and `notable`, and the result's `blows`. Odds gain `victims`,
          and a simulation `fought_with`.
        - `changes`: `changes`, `joined` and `left`.
        - `board`: `board`.
        - `choices`: `choices`.
        - `text`: `text`, which with an `audience` is only what they may read.
        - `warnings`: `warnings`, on `encounter/start`, `simulate` and `balance`.
        - `deaths`: a simulation's `deaths`, and the `death` of each point of a balance.
      type: string
      enum: [facts, changes, board, choices, text, warnings, deaths]

    Include:
      title: Include
      description: >-
        What to add to the answer. One that a route has no use for adds nothing.
      type: array
      maxItems: 20
      items: {$ref: '#/components/schemas/Extra'}
      example: [facts, board, choices]
      x-advanced: true

    Audience:
      title: Audience
      description: >-
        A side, whose view is added to the answer as `public`. With `Accept: text/plain` the answer is only
        that view. For another side's, repeat the request with the returned seed.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      example: party
      x-advanced: true

    Decision:
      title: Decision
      description: What one combatant decides, in a `field` that `choices` offered them.
      type: object
      additionalProperties: false
      properties:
        absorb: {$ref: '#/components/schemas/Soak'}
        at_zero: {$ref: '#/components/schemas/EnviousAtZero'}

    Soak:
      title: Soak with reiatsu
      description: In Faded, the damage to pay for with reiatsu, in total over the action's blows.
      type: integer
      minimum: 0
      maximum: 1000000

    Decide:
      title: Decisions
      description: >-
        Answers to `choices`, by id. Send the same request again with the returned seed, and these beside it.
        They hold for this action alone, and leave the sheet's standing order as it is. One that was never
        offered is a 422.
      type: object
      maxProperties: 200
      x-key-max-length: 100
      additionalProperties: {$ref: '#/components/schemas/Decision'}
      example: {Hollow: {absorb: 20}}
      x-advanced: true

    Label:
      description: Plain words to show. They may hold names as they were sent, so escape them in markup.
      type: string
      maxLength: 5000

    Blow:
      description: One blow to one combatant.
      type: object
      additionalProperties: false
      required: [id, damage, soaked]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        soaked:
          description: The part of `damage` that was paid for with something other than Hits or Health.
          type: integer
          minimum: 0
          maximum: 1000000000

    Blows:
      description: With `facts`, every blow of the action, in order.
      type: array
      maxItems: 1000
      items: {$ref: '#/components/schemas/Blow'}
      example: [{id: Hollow, damage: 31, soaked: 20}, {id: Hollow, damage: 9, soaked: 0}]

    Victim:
      description: >-
        All that an action may do to one combatant, collisions too. `down` is the chance that it drops them.
      type: object
      additionalProperties: false
      required: [id, damage_mean, down]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        damage_mean:
          description: The average of what gets past their Defense, misses included.
          type: number
          format: double
          minimum: 0
          maximum: 1000000000
        down: {$ref: '#/components/schemas/Probability'}

    Victims:
      description: Everyone whom the action can hurt. Odds have it with `facts`.
      type: array
      maxItems: 200
      items: {$ref: '#/components/schemas/Victim'}
      example: [{id: Troll, damage_mean: 2.1, down: 0}]

    Change:
      description: One top-level field of a sheet that differs afterwards.
      type: object
      additionalProperties: false
      required: [id, field]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        field:
          description: The field's name.
          type: string
          maxLength: 100
        from:
          description: Its whole value before. Left out if the field was.
        to:
          description: Its whole value afterwards. Left out if the field is.

    Changes:
      description: With `changes`, what turns the sheets as last returned into the new ones.
      type: array
      maxItems: 10000
      items: {$ref: '#/components/schemas/Change'}
      example: [{id: Hollow, field: hits, from: 90, to: 59}, {id: Hollow, field: prone, to: true}]

    Joined:
      description: With `changes`, the ids of those who came into the fight.
      type: array
      maxItems: 200
      items: {$ref: '#/components/schemas/Id'}

    Left:
      description: With `changes`, the ids of those who went out of the fight.
      type: array
      maxItems: 200
      items: {$ref: '#/components/schemas/Id'}

    Gauge:
      description: A pool, such as Hits or Health, ready to draw as a bar.
      type: object
      additionalProperties: false
      required: [name, label, value, max]
      properties:
        name:
          description: Its field on the sheet, and its `pool` in `restore`.
          type: string
          maxLength: 100
        label: {$ref: '#/components/schemas/Label'}
        value:
          description: What is left.
          type: integer
          minimum: 0
          maximum: 1000000
        max:
          description: The most that it holds.
          type: integer
          minimum: 0
          maximum: 1000000

    Band:
      description: >-
        How hurt someone looks, in place of their `pools` in another side's view. `badly_hurt` is half or less.
      type: string
      enum: [unhurt, hurt, badly_hurt, down]

    Condition:
      description: >-
        Something that holds of a combatant: a state or an effect, and also a spent action, a rest, a last turn
        or a prepared action.
      type: object
      additionalProperties: false
      required: [code, label]
      properties:
        code:
          description: Its stable name, such as `prone`. Later releases may add more.
          type: string
          maxLength: 100
        label: {$ref: '#/components/schemas/Label'}
        rounds:
          description: The rounds that it has left, if it counts down.
          type: integer
          minimum: 0
          maximum: 1000

    Standing:
      description: How one combatant stands. It has `pools` or, in another side's view, a `band`.
      type: object
      additionalProperties: false
      required: [id, name, side, up, down, conditions]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        name: {$ref: '#/components/schemas/Name'}
        side:
          description: The side that it fights on.
          type: string
          maxLength: 100
        up:
          description: Whether it is their turn.
          type: boolean
        down:
          description: Whether they are out of the fight.
          type: boolean
        pools:
          description: Their pools. The first is the one that they fall without.
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/Gauge'}
        band: {$ref: '#/components/schemas/Band'}
        conditions:
          description: What holds of them.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/Condition'}
        object:
          description: True of an object, which never acts.
          type: boolean
        position: {$ref: '#/components/schemas/Position'}
        unseen: {$ref: '#/components/schemas/Unseen'}

    Board:
      description: >-
        With `board`, everyone in turn order, ready to draw. Outside an encounter it is the sheets that were
        sent.
      type: array
      maxItems: 200
      items: {$ref: '#/components/schemas/Standing'}
      example:
        - id: Mara
          name: Mara
          side: party
          up: true
          down: false
          pools: [{name: health, label: Health, value: 7, max: 10}]
          conditions: [{code: effect, label: on fire, rounds: 2}]
          position: {x: 0, 'y': 4.5}

    Alternative:
      description: One of the things that may be chosen.
      type: object
      additionalProperties: false
      required: [value, label]
      properties:
        value:
          description: What to send in `decide`.
          type: string
          maxLength: 100
        label: {$ref: '#/components/schemas/Label'}

    ChosenNumber:
      description: A number from `min` to `max`.
      type: integer
      minimum: 0
      maximum: 1000000

    ChosenText:
      description: The `value` of one of `options`.
      type: string
      maxLength: 100

    Choice:
      description: >-
        What a combatant may still decide with the same dice: a number from `min` to `max`, or one of
        `options`. To change it, send `"decide": {"<id>": {"<field>": <value>}}`.
      type: object
      additionalProperties: false
      required: [id, field, label, chosen]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        field:
          description: 'Its name in `decide`: `absorb` or `at_zero`. Later releases may add more.'
          type: string
          maxLength: 100
        label: {$ref: '#/components/schemas/Label'}
        min:
          description: The least that may be chosen.
          type: integer
          minimum: 0
          maximum: 1000000
        max:
          description: The most that may be chosen.
          type: integer
          minimum: 0
          maximum: 1000000
        options:
          description: What may be chosen.
          type: array
          maxItems: 20
          items: {$ref: '#/components/schemas/Alternative'}
        chosen:
          description: What this answer was worked out with.
          oneOf:
            - {$ref: '#/components/schemas/ChosenNumber'}
            - {$ref: '#/components/schemas/ChosenText'}

    Choices:
      description: With `choices`, what may still be decided, and only where it would matter.
      type: array
      maxItems: 400
      items: {$ref: '#/components/schemas/Choice'}
      example: [{id: Hollow, field: absorb, label: Soak with reiatsu, min: 0, max: 31, chosen: 0}]

    PublicActor:
      description: A combatant who is up. Only the side's own have `actions_left`, `legal` and any `question`.
      type: object
      additionalProperties: false
      required: [id]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        actions_left: {$ref: '#/components/schemas/ActionsLeft'}
        legal: {$ref: '#/components/schemas/Legal'}
        question: {$ref: '#/components/schemas/Question'}

    PublicTurn:
      description: Who is up, as one side may know it. A list of the side's own is left out when empty.
      type: object
      additionalProperties: false
      required: [round, actors]
      properties:
        round: {$ref: '#/components/schemas/Round'}
        phase: {$ref: '#/components/schemas/FadedPhase'}
        actors:
          description: Who is up, less the unseen of other sides.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/PublicActor'}
        can_abort:
          description: The ids of the side's own who could give up an action to abort.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/Id'}
        prepared:
          description: The side's own actions that wait for a trigger.
          type: array
          maxItems: 400
          items: {$ref: '#/components/schemas/EnviousTurnPrepared'}
        winner: {$ref: '#/components/schemas/Winner'}

    Public:
      description: >-
        With an `audience`, all that may be posted to that side. They see their own sheets, dice and totals, the
        damage that they take, who wins each test, and conditions that can be seen. Of anyone else they get no
        die, total, stat or damage taken. The `unseen` are off the board, and "someone" in the text. Its steps
        always have their facts, and an encounter adds `board` and `turn`.
      type: object
      additionalProperties: false
      required: [summary, steps]
      properties:
        summary:
          description: What happened, in plain text. Over a whole script, each action's summary in turn.
          type: string
        steps: {$ref: '#/components/schemas/Steps'}
        board: {$ref: '#/components/schemas/Board'}
        turn: {$ref: '#/components/schemas/PublicTurn'}
      example:
        summary: Aoi hits Hollow.
        steps: [{rule: faded.attack, text: Aoi hits Hollow., event: test_decided, subject: Aoi, success: true}]
        board: [{id: Hollow, name: Hollow, side: hollows, up: true, down: false, band: hurt, conditions: []}]
        turn: {round: 1, phase: 1, actors: [{id: Hollow}]}

    # Both games: menus, scripts and balance

    MenuActor:
      title: Actor
      description: >-
        Whose menu to give, as if it were their turn. Left out, the first who is up, of the `audience`'s side
        if there is one.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-combatant: true

    MenuTargets:
      title: Targets
      description: Give only the options against these ids.
      type: array
      maxItems: 200
      items: {$ref: '#/components/schemas/Id'}

    MenuAudience:
      title: Audience
      description: >-
        Give only what this side may know: no odds, `rolls`, `win` or `suggested`, and nothing about the
        `unseen`.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    OrderedTarget:
      title: Goes for
      description: >-
        The id of a foe to go for, while they stand and any blow can be brought to bear on them.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-combatant: true

    OpenWith:
      title: Opens with
      description: >-
        One of its techniques, to use as soon as it can, once a fight.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-technique: true

    Opened:
      title: Has opened
      description: Whether it has used `open_with` in this fight. `start` clears it.
      type: boolean
      x-advanced: true

    Prefer:
      title: Prefers
      description: >-
        One of its techniques, to use whenever it can. It is passed over while every effect or modification that
        it would leave is still there, and every pool that it would restore is full.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-technique: true

    KeepAway:
      title: Keeps away (m)
      description: >-
        Metres to stay from foes, where there are positions, which Faded never has. It closes no nearer. When a foe
        is nearer it strikes and steps back. It gives up the blow only if it is the quicker, and needs both actions to
        be safe from that foe's next turn.
      type: number
      format: double
      minimum: 0
      maximum: 100000

    OrderedGrab:
      title: Grabs
      description: Whether to grab the foe whom it would strike, and then fight on.
      type: boolean

    FadedOrders:
      title: Orders
      description: >-
        How `auto` plays it. A sheet that has any, even `{}`, plays as `auto` in a simulation unless it is given a
        tactic. A shrewd side leaves alone each order that is given, `false` and 0 too. `abort_over` and `protect`
        are standing orders: they meet anyone's action, unless a player is asked or the action has
        an `abort`.
      type: object
      additionalProperties: false
      properties:
        target: {$ref: '#/components/schemas/OrderedTarget'}
        open_with: {$ref: '#/components/schemas/OpenWith'}
        opened: {$ref: '#/components/schemas/Opened'}
        prefer: {$ref: '#/components/schemas/Prefer'}
        keep_away: {$ref: '#/components/schemas/KeepAway'}
        grab: {$ref: '#/components/schemas/OrderedGrab'}
        abort_over:
          title: Aborts over
          description: >-
            Abort to its best stance when a blow would take this share of the Hits left, on average: misses count,
            and what it would soak does not.
          type: number
          format: double
          minimum: 0
          maximum: 1
        protect:
          title: Protects
          description: >-
            The id of an ally. It intercepts a blow that would take `abort_over` of that ally's Hits left, or else a
            quarter.
          type: string
          minLength: 1
          maxLength: 100
          pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
          x-combatant: true
        heal_under:
          title: Heals under
          description: >-
            End each Round by healing the most hurt of its side, itself included, who has at most this share of their
            Hits. At the full share that also refills the reiatsu of the unhurt.
          type: number
          format: double
          minimum: 0
          maximum: 1
        rest_under:
          title: Rests under
          description: >-
            Rest for a Round that it begins with at most this share of its Hits.
          type: number
          format: double
          minimum: 0
          maximum: 1
        defend_under:
          title: Defends under
          description: >-
            Spend the last action of each turn on its best stance, while it has at most this share of its Hits. With one
            action a Phase it then stops striking.
          type: number
          format: double
          minimum: 0
          maximum: 1
        pin:
          title: Pins
          description: >-
            Whether to grab, and then try for a pin.
          type: boolean
        reserve:
          title: Reiatsu in reserve
          description: The reiatsu that its powers leave unspent, to soak with.
          type: integer
          minimum: 0
          maximum: 1000000
      example: {target: Aoi, abort_over: 0.3, heal_under: 0.5}
      x-advanced: true

    EnviousOrders:
      title: Orders
      description: >-
        How `auto` plays it. A sheet that has any, even `{}`, plays as `auto` in a simulation unless it is given a
        tactic. A shrewd side leaves alone each order that is given, `false` and 0 too.
      type: object
      additionalProperties: false
      properties:
        target: {$ref: '#/components/schemas/OrderedTarget'}
        open_with: {$ref: '#/components/schemas/OpenWith'}
        opened: {$ref: '#/components/schemas/Opened'}
        prefer: {$ref: '#/components/schemas/Prefer'}
        keep_away: {$ref: '#/components/schemas/KeepAway'}
        grab: {$ref: '#/components/schemas/OrderedGrab'}
        hide:
          title: Hiding places
          description: >-
            How many places it has to hide in. It ends each turn by hiding, until it has used that many. Left out, a
            shrewd side supposes 3.
          type: integer
          minimum: 0
          maximum: 20
        guard_under:
          title: Guards under
          description: >-
            End each turn by guarding, while it has at most this share of its Health.
          type: number
          format: double
          minimum: 0
          maximum: 1
        prepare:
          title: Waits with a blow prepared
          description: >-
            Whether to hold its ground when no foe is in reach, and prepare its best blow. `auto` fires that, and any
            other blow that it has prepared, as soon as the rules allow. Its player is asked only once one could land.
          type: boolean
        lie_low:
          title: Lies low
          description: >-
            Whether to drop prone when every foe is over 3 m away. It does not stand up again.
          type: boolean
      example: {keep_away: 15, hide: 2}
      x-advanced: true

    Shrewd:
      title: Shrewd sides
      description: >-
        The sides whose best orders Referee is to find and play, `absorb` and a player's `at_zero` among them. It
        leaves alone any that a sheet gives. The search has dice of its own, which follow from the `seed`, and counts
        against the budget. On a menu it needs `advise`.
      type: array
      maxItems: 200
      items: {$ref: '#/components/schemas/Name'}
      example: [party]

    Plans:
      description: >-
        With `shrewd`: by id, a JSON merge patch for each sheet that does better with other orders. Apply one with
        `edit`'s `set`. In a balance they are those of the `best` point, and copies share their original's.
      type: object
      maxProperties: 200
      x-key-max-length: 100
      additionalProperties:
        description: The fields to change.
        type: object
        maxProperties: 100
        additionalProperties: true
      example: {Kai: {absorb: 1000000}, Wren: {orders: {keep_away: 15}}}

    PlanWords:
      description: Each of the `plans` in a sentence, by id.
      type: object
      maxProperties: 200
      x-key-max-length: 100
      additionalProperties: {$ref: '#/components/schemas/Label'}
      example: {Kai: Kai soaks every blow., Wren: Wren keeps 15 m away.}

    SearchRuns:
      description: How many fights were played to find the `plans`. With fewer than a few hundred, only plain gains are found.
      type: integer
      minimum: 0
      maximum: 100000000

    Warnings:
      description: With `warnings`, what makes this another fight than the GM probably meant.
      type: array
      maxItems: 10000
      items: {$ref: '#/components/schemas/Warning'}

    Warning:
      description: One warning. Its `id` is that of the combatant whom it concerns or, if that is everyone, of the first.
      type: object
      additionalProperties: false
      required: [code, id, text]
      properties:
        code:
          description: |
            Later releases may add more.

            - `unusable_technique`: no turn of the fight would let its owner use it.
            - `unknown_id`: an order or a follow-up names someone who is not in the fight, and whom nobody summons.
            - `idle_order`: an order can come to nothing, as a `target` on its own side does.
            - `mostly_drawn`: half or more of a simulation's runs had no winner.
            - `no_position`, `no_speed`: someone on a map lacks that.
            - `nobody_in_reach`: no blow has a foe in range, and nobody can close the gap.
            - `unsoaked_reiatsu`: someone has reiatsu and no `absorb`, and neither a player nor a shrewd side decides
              for them. A simulation asks no player.
          type: string
          maxLength: 100
        id: {$ref: '#/components/schemas/Id'}
        text: {$ref: '#/components/schemas/Label'}
      example: {code: no_speed, id: Ogre, text: 'Ogre is on the map with no `speed`, and so can neither close in nor step back.'}

    Advise:
      title: Advise
      description: >-
        Whether to give each allowed option with no `needs` its `win`, from `runs` fights. It counts as a
        simulation. Unless the menu is narrowed by `targets`, a step back and a hiding place are added to be scored,
        where the game and the fight have them.
      type: boolean
      default: false

    AdviceRuns:
      title: Runs
      description: >-
        How many times to play the fight on from each option. Left out, 200 or, in a big fight, fewer. The answer says
        how many.
      type: integer
      minimum: 1
      maximum: 100000

    OptionAction:
      description: >-
        An action for `encounter/act`, with any of that action's parameters. It lacks those in `needs`, and
        otherwise can be sent as it is.
      type: object
      additionalProperties: true
      required: [type]
      properties:
        type:
          description: The action's type.
          type: string
          maxLength: 100

    Refusal:
      description: Why the rules forbid an option, as the 409 of `encounter/act` would say.
      type: object
      additionalProperties: false
      required: [code, rule, detail]
      properties:
        code:
          description: The stable name of the refusal.
          type: string
          maxLength: 100
        rule: {$ref: '#/components/schemas/RuleId'}
        detail:
          description: The reason, in words.
          type: string

    OptionOdds:
      description: What `encounter/odds` gives for an option.
      type: object
      additionalProperties: false
      required: [outcomes, victims]
      properties:
        outcomes: {$ref: '#/components/schemas/Outcomes'}
        victims: {$ref: '#/components/schemas/Victims'}

    Option:
      description: >-
        One line of a menu. Among the ways to meet a declared action, `by` is whoever would abort.
      type: object
      additionalProperties: false
      required: [label, action, allowed]
      properties:
        label: {$ref: '#/components/schemas/Label'}
        action: {$ref: '#/components/schemas/OptionAction'}
        allowed:
          description: >-
            Whether `encounter/act` would take it: exactly or, with an `audience`, as far as that side can know. If
            not, `refusal` says why.
          type: boolean
        refusal: {$ref: '#/components/schemas/Refusal'}
        needs:
          description: The members that `action` lacks, for the player to give, or kept from an `audience`.
          type: array
          maxItems: 20
          items:
            description: The name of a parameter.
            type: string
            maxLength: 100
        by: {$ref: '#/components/schemas/Id'}
        odds: {$ref: '#/components/schemas/OptionOdds'}
        rolls:
          description: The dice that it may call for, by the names that a request's `rolls` takes.
          type: array
          maxItems: 2000
          items: {$ref: '#/components/schemas/Pool'}
        win:
          description: With `advise`, how often the actor's side wins after it, if everyone plays on as `auto` does.
          type: number
          format: double
          minimum: 0
          maximum: 1

    Menu:
      description: >-
        What `actor` may do. When nobody is up there is no `actor`, and the one option is `wait`. `margin`,
        `runs` and `seed` come with `advise`, and `action` is how any `command` was read.
      type: object
      additionalProperties: false
      required: [options]
      properties:
        actor: {$ref: '#/components/schemas/Id'}
        options:
          description: Their techniques and plain actions against each target that makes sense.
          type: array
          maxItems: 1000
          items: {$ref: '#/components/schemas/Option'}
        action: {$ref: '#/components/schemas/OptionAction'}
        suggested:
          description: The index of the option that `auto` would take.
          type: integer
          minimum: 0
          maximum: 999
        margin: {$ref: '#/components/schemas/Margin'}
        runs: {$ref: '#/components/schemas/RunsPlayed'}
        seed: {$ref: '#/components/schemas/Seed'}
        plans: {$ref: '#/components/schemas/Plans'}
        plan_words: {$ref: '#/components/schemas/PlanWords'}
        search_runs: {$ref: '#/components/schemas/SearchRuns'}
      example:
        actor: Wren
        options:
          - label: Longbow at Troll
            action: {type: use, actor: Wren, technique: Longbow, target: Troll}
            allowed: true
            odds: {outcomes: {hit: 0.72, miss: 0.28}, victims: [{id: Troll, damage_mean: 2.1, down: 0}]}
            rolls: [{name: check, count: 2, sides: 6}, {name: damage, count: 2, sides: 6}]
          - label: Grab Troll
            action: {type: grab, actor: Wren, target: Troll}
            allowed: false
            refusal: {code: out_of_range, rule: envious.grab, detail: Troll is out of reach.}
          - {label: Hide, action: {type: hide, actor: Wren}, allowed: true, needs: [place]}
        suggested: 0

    AutoSides:
      title: Whom Referee plays
      description: >-
        Sides and ids, whose turns Referee plays after the script as the tactic `auto` does. A side's sheets that
        have `played_by` are left to their players. An id is played, and answered for, whoever plays it.
      type: array
      maxItems: 200
      items: {$ref: '#/components/schemas/Name'}

    Stopped:
      description: >-
        Why play stopped: the script was `done` and there was no `auto`; it is the `turn` of someone else, or
        of nobody; there is a `winner`; the results reached their `limit`; a `question` is open; or an entry of a
        `partial` script was `refused`.
      type: string
      enum: [done, turn, winner, limit, question, refused]

    Partial:
      title: Partial
      description: >-
        If an entry is refused, keep those before it, and answer with the `refusal` in place of a 409. With `as`
        that holds in any case once an entry has been taken, and a later entry that is at fault counts as refused.
      type: boolean

    ScriptRefusal:
      description: Why the rules forbid the entry of a `partial` script at `index`.
      type: object
      additionalProperties: false
      required: [code, rule, detail, index]
      properties:
        code:
          description: The stable name of the refusal.
          type: string
          maxLength: 100
        rule: {$ref: '#/components/schemas/RuleId'}
        detail:
          description: The reason, in words.
          type: string
        index:
          description: Its place in `script`.
          type: integer
          minimum: 0
          maximum: 499

    AutoPlan:
      title: Let Referee choose
      description: >-
        Plays as a sensible GM would, choosing each action and its target from the options and their odds.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `auto`.
          type: string
          enum: [auto]

    BalanceSide:
      title: Side
      description: The side whose chances are measured.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    Aim:
      title: Aim
      description: The share of fights that the side should win.
      type: number
      format: double
      minimum: 0
      maximum: 1
      default: 0.75

    CopyCount:
      title: Copies
      description: A number of copies.
      type: integer
      minimum: 0
      maximum: 199

    Copies:
      title: Copies
      description: Each number of copies to try, both ends included.
      type: object
      additionalProperties: false
      required: [from, to]
      properties:
        from: {$ref: '#/components/schemas/CopyCount'}
        to: {$ref: '#/components/schemas/CopyCount'}

    VariedNumber:
      title: Value
      description: A number of copies, or the value of a field or a ruling.
      type: number
      format: double
      minimum: -1000000
      maximum: 1000000

    Varied:
      description: One value of what was varied.
      oneOf:
        - {$ref: '#/components/schemas/VariedNumber'}
        - {$ref: '#/components/schemas/RulingChoice'}

    Vary:
      title: Vary
      description: >-
        What to try: `id` and `copies`, for that many of one combatant; `id`, `field` and `values`, for a
        number on a sheet; or `ruling`, with `values` where the ruling is a number.
      type: object
      additionalProperties: false
      properties:
        id: {$ref: '#/components/schemas/Id'}
        copies: {$ref: '#/components/schemas/Copies'}
        field:
          title: Field
          description: A number on the sheet, such as `defense`. `skills/brawl` names a skill.
          type: string
          minLength: 1
          maxLength: 120
          pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
        ruling:
          title: Ruling
          description: The name of a ruling. Each of its readings is tried.
          type: string
          minLength: 1
          maxLength: 100
          pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
        values:
          title: Values
          description: The numbers to try.
          type: array
          minItems: 1
          maxItems: 200
          items: {$ref: '#/components/schemas/VariedNumber'}
      example: {id: Goblin, copies: {from: 1, to: 12}}

    BalancePoint:
      description: How the side fared at one value. `win` is its share of the runs.
      type: object
      additionalProperties: false
      required: [value, win, margin, rounds, down]
      properties:
        value: {$ref: '#/components/schemas/Varied'}
        win: {$ref: '#/components/schemas/Probability'}
        margin: {$ref: '#/components/schemas/Margin'}
        rounds:
          description: How many rounds the fight lasts, on average.
          type: number
          format: double
          minimum: 0
          maximum: 1000000
        down:
          description: How many of the side end the fight down, on average.
          type: number
          format: double
          minimum: 0
          maximum: 200
        death:
          description: With `deaths`, the share of the runs in which any of the side dies.
          type: number
          format: double
          minimum: 0
          maximum: 1

    Balance:
      description: One side's chances at each value. `best` is the value whose `win` is nearest the `aim`.
      type: object
      additionalProperties: false
      required: [side, aim, runs, points, best, seed]
      properties:
        side: {$ref: '#/components/schemas/BalanceSide'}
        aim: {$ref: '#/components/schemas/Aim'}
        runs: {$ref: '#/components/schemas/RunsPlayed'}
        points:
          description: Each value, in the order tried.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/BalancePoint'}
        best: {$ref: '#/components/schemas/Varied'}
        seed: {$ref: '#/components/schemas/Seed'}
        plans: {$ref: '#/components/schemas/Plans'}
        plan_words: {$ref: '#/components/schemas/PlanWords'}
        search_runs: {$ref: '#/components/schemas/SearchRuns'}
        warnings: {$ref: '#/components/schemas/Warnings'}
      example:
        side: party
        aim: 0.75
        runs: 1000
        points:
          - {value: 3, win: 0.93, margin: 0.016, rounds: 3.1, down: 0.4}
          - {value: 4, win: 0.71, margin: 0.028, rounds: 4.2, down: 1.3}
        best: 4
        seed: any text

    Table:
      description: >-
        A table as a spreadsheet saves or copies it, in UTF-8 or in UTF-16 with a byte-order mark. Its cells
        are parted by commas, semicolons or tabs, whatever the `Content-Type` says.
      type: string
      maxLength: 1048576

    Ignored:
      description: The headings that mean nothing to the game.
      type: array
      maxItems: 500
      items:
        description: A heading.
        type: string
        maxLength: 100

    # Rooms

    RoomKey:
      description: The GM's secret, of 128 random bits. Whoever has it is the room's GM.
      type: string
      minLength: 22
      maxLength: 22
      pattern: '^[A-Za-z0-9_-]*$'
      example: AAAAAAAAAAAAAAAAAAAAAA

    RoomInvite:
      description: The guests' secret, a one-way hash of the key.
      type: string
      minLength: 22
      maxLength: 22
      pattern: '^[A-Za-z0-9_-]*$'

    RoomId:
      description: A room's name, a one-way hash of its invite. It is no secret.
      type: string
      minLength: 22
      maxLength: 22
      pattern: '^[A-Za-z0-9_-]*$'

    GuestId:
      description: A guest's name, a one-way hash of the room and their `secret`. It is no secret.
      type: string
      minLength: 22
      maxLength: 22
      pattern: '^[A-Za-z0-9_-]*$'

    RoomBase:
      description: Where a browser reaches this server, in ASCII as browsers write it, with any path prefix and no query or fragment.
      type: string
      minLength: 8
      maxLength: 300
      pattern: '^https?://[!"$->@-~]+$'
      example: http://localhost:8080

    RoomRequest:
      description: Where the link should lead, and for which room.
      type: object
      additionalProperties: false
      required: [base]
      properties:
        base: {$ref: '#/components/schemas/RoomBase'}
        key: {$ref: '#/components/schemas/RoomKey'}

    Room:
      description: A room's secrets, and how to invite players to it.
      type: object
      additionalProperties: false
      required: [key, invite, room, link, qr, reach, bases]
      properties:
        key: {$ref: '#/components/schemas/RoomKey'}
        invite: {$ref: '#/components/schemas/RoomInvite'}
        room: {$ref: '#/components/schemas/RoomId'}
        link:
          description: '`<base>/join#<room>.<invite>`. Its base is the first of `bases`, or else the one that was sent.'
          type: string
        qr:
          description: The link's QR code, with its margin. Each row has a `1` for a dark square and a `0` for a light one.
          type: array
          items:
            description: A row, from the left.
            type: string
        reach:
          description: |
            Whether another device can follow the link.

            - `network`: it should.
            - `loopback`: no, as the server listens only on loopback. Start it with `--addr :8080`.
            - `unknown`: no, as the link names this computer and the server knows no better address, as in a
              container. Send another `base`.
          type: string
          enum: [network, loopback, unknown]
        bases:
          description: >-
            If the `base` that was sent is `localhost` or the like, those that other devices could use, the likeliest
            first. Otherwise empty.
          type: array
          items: {$ref: '#/components/schemas/RoomBase'}

    ToRelay:
      description: |
        A message from a client.

        - `host`, first from the GM: `key`, and `token` if the server has one. It opens the room.
        - `join`, first from a guest: `invite` and `secret`.
        - `send`: `data`. A guest's goes to the GM. The GM's goes to the guests in `to`.
        - `ping`: asks for a `pong`, as a page cannot see the WebSocket's own.
        - `close`, from the GM: closes the room, and every connection to it.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Which message.
          type: string
          enum: [host, join, send, ping, close]
        key: {$ref: '#/components/schemas/RoomKey'}
        token:
          description: The server's token.
          type: string
        invite: {$ref: '#/components/schemas/RoomInvite'}
        secret:
          description: At least 128 random bits that the guest draws and keeps. The same secret is the same guest.
          type: string
          minLength: 22
          maxLength: 64
          pattern: '^[A-Za-z0-9_-]*$'
        to:
          description: The guests who get it.
          type: array
          maxItems: 32
          items: {$ref: '#/components/schemas/GuestId'}
        data:
          description: Any JSON, which the relay passes on unread.

    FromRelay:
      description: |
        A message to a client. Ignore one of an unknown `type`.

        - `welcome`, first: `guests` for the GM; `guest` and `present` for a guest.
        - `message`: `data`, and for the GM, `from`.
        - `arrived`, `left`, to the GM: `guest`. One who replaces their connection arrives again without leaving.
        - `gm`, to a guest: `present`. It is sent again if the GM's connection is replaced.
        - `pong`.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Which message.
          type: string
          enum: [welcome, message, arrived, left, gm, pong]
        guests:
          description: Who is connected.
          type: array
          items: {$ref: '#/components/schemas/GuestId'}
        guest: {$ref: '#/components/schemas/GuestId'}
        present:
          description: Whether the GM is connected.
          type: boolean
        from: {$ref: '#/components/schemas/GuestId'}
        data:
          description: What was sent.

    # Faded

    FadedSkills:
      title: Skills
      description: Skills. One that is left out is 0, unless it has a twin to take its value from.
      type: object
      additionalProperties: false
      properties:
        hakuda:
          title: Hakuda
          description: Hitting unarmed. Left out, it takes the value of `fighting`.
          type: integer
          minimum: 0
          maximum: 1000
        zanjutsu:
          title: Zanjutsu
          description: Hitting with a weapon. Left out, it takes the value of `weapon`.
          type: integer
          minimum: 0
          maximum: 1000
        kidou:
          title: Kidou
          description: Controlling and aiming powers.
          type: integer
          minimum: 0
          maximum: 1000
        hohou:
          title: Hohou
          description: Footwork, which decides turn order.
          type: integer
          minimum: 0
          maximum: 1000
        mind:
          title: Mind
          description: Breaks ties in turn order.
          type: integer
          minimum: 0
          maximum: 1000
        evasion:
          title: Evasion
          description: Avoiding attacks, powers and grabs.
          type: integer
          minimum: 0
          maximum: 1000
        body:
          title: Body
          description: Breaking free, and holding on.
          type: integer
          minimum: 0
          maximum: 1000
        fighting:
          title: Fighting
          description: Grabs, pins and unarmed damage dice. Left out, it takes the value of `hakuda`.
          type: integer
          minimum: 0
          maximum: 1000
        weapon:
          title: Weapon
          description: >-
            Weapon damage dice, and keeping hold of an item. Left out, it takes the value of `zanjutsu`.
          type: integer
          minimum: 0
          maximum: 1000

    FadedGrip:
      title: Grip
      description: How far the grapple has gone. Both sheets must agree.
      type: string
      enum: [grab, hold, pin]

    FadedGrappling:
      title: Grapple
      description: This sheet's half of a grapple. `with` is the other partner.
      type: object
      additionalProperties: false
      required: [role, grip, with]
      properties:
        role: {$ref: '#/components/schemas/GrappleRole'}
        grip: {$ref: '#/components/schemas/FadedGrip'}
        with: {$ref: '#/components/schemas/Id'}
      x-advanced: true

    FadedKind:
      title: Kind
      description: Objects never act.
      type: string
      enum: [character, object]
      default: character
      x-advanced: true

    FadedActionsPerPhase:
      title: Actions a Phase
      description: The actions that it takes in each Phase.
      type: integer
      minimum: 1
      maximum: 10
      default: 1
      x-advanced: true

    FadedState:
      title: State
      description: >-
        Left out, it follows from `hits`. `active` needs more than 0 and the others need 0; `destroyed` is for
        objects. One who is down has no gathered kidou, stance or grapple.
      type: string
      enum: [active, knocked_out, dead, destroyed]
      x-advanced: true

    FadedStance:
      title: Stance
      description: 'A defence that it keeps up. `ability` has no bonus of its own: use `modifiers`.'
      type: string
      enum: [none, block, dodge, dive, ability]
      default: none
      x-advanced: true

    FadedNeverAsk:
      title: Never ask
      description: The kinds of question that its player is not asked. The standing order then holds.
      type: array
      maxItems: 20
      items:
        description: A kind of question.
        type: string
        enum: [abort, intercept, absorb]
      x-advanced: true

    FadedSheet:
      title: Sheet
      description: >-
        A character or an object in Faded. A number that is left out is 0 unless it says otherwise. A returned
        sheet always has `id`, `name`, `state`, `hits` and `reiatsu`, and is valid in the next request.
      type: object
      additionalProperties: false
      required: [name, max_hits]
      properties:
        name: {$ref: '#/components/schemas/Name'}
        id: {$ref: '#/components/schemas/SheetId'}
        side: {$ref: '#/components/schemas/Side'}
        kind: {$ref: '#/components/schemas/FadedKind'}
        max_hits:
          title: Max Hits
          description: The most Hits that it can have.
          type: integer
          minimum: 0
          maximum: 1000000
        hits:
          title: Hits
          description: The Hits that it has, up to `max_hits`. Left out, full.
          type: integer
          minimum: 0
          maximum: 1000000
        defense:
          title: Defense
          description: Taken off each blow.
          type: integer
          minimum: 0
          maximum: 1000000
        physical:
          title: Physical
          description: 'Strength and toughness: melee damage, escapes, knockback and rest.'
          type: integer
          minimum: 0
          maximum: 1000
        mental:
          title: Mental
          description: Powers, and ranged damage.
          type: integer
          minimum: 0
          maximum: 1000
        combat:
          title: Combat
          description: Grabs, pins and evading powers.
          type: integer
          minimum: 0
          maximum: 1000
        speed:
          title: Speed
          description: Dragging someone who is held.
          type: integer
          minimum: 0
          maximum: 1000
        skills: {$ref: '#/components/schemas/FadedSkills'}
        max_reiatsu:
          title: Max reiatsu
          description: The most reiatsu that it can have.
          type: integer
          minimum: 0
          maximum: 1000000
        reiatsu:
          title: Reiatsu
          description: The reiatsu that it has, up to `max_reiatsu`. Left out, full.
          type: integer
          minimum: 0
          maximum: 1000000
        kidou_power:
          title: Kidou power
          description: The reiatsu that it can use, or gather, at once.
          type: integer
          minimum: 0
          maximum: 1000000
        gathered:
          title: Gathered kidou
          description: The part of `reiatsu` that is charged up.
          type: integer
          minimum: 0
          maximum: 1000000
          x-advanced: true
        absorb:
          title: Soak with reiatsu
          description: A standing order for the most damage that reiatsu pays for, blow by blow.
          type: integer
          minimum: 0
          maximum: 1000000
          x-advanced: true
        actions_per_phase: {$ref: '#/components/schemas/FadedActionsPerPhase'}
        state: {$ref: '#/components/schemas/FadedState'}
        prone:
          title: Prone
          description: Whether it is on the ground.
          type: boolean
          x-advanced: true
        stance: {$ref: '#/components/schemas/FadedStance'}
        grapple: {$ref: '#/components/schemas/FadedGrappling'}
        inventory:
          title: Inventory
          description: What it carries. A `grab` that takes an item which is listed here moves it.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/FadedCarried'}
          x-advanced: true
        techniques: {$ref: '#/components/schemas/FadedTechniques'}
        effects: {$ref: '#/components/schemas/FadedEffects'}
        cues: {$ref: '#/components/schemas/FadedCues'}
        orders: {$ref: '#/components/schemas/FadedOrders'}
        played_by: {$ref: '#/components/schemas/PlayedBy'}
        never_ask: {$ref: '#/components/schemas/FadedNeverAsk'}
        unseen: {$ref: '#/components/schemas/Unseen'}
        neutral: {$ref: '#/components/schemas/Neutral'}
        alias: {$ref: '#/components/schemas/Alias'}
        meta: {$ref: '#/components/schemas/Meta'}

    FadedCarried:
      title: Item
      description: The name of an item. Items match ignoring case and outer spaces.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    FadedKnockbackRuling:
      title: Knockback distance
      description: '`as_written` is resistance less attack dice; `reversed` is attack dice less resistance.'
      type: string
      enum: [as_written, reversed]
      default: as_written

    FadedPowerAutoHitRuling:
      title: Natural that hits with a power
      description: Which natural roll always hits with a power.
      type: string
      enum: [both, natural_100, natural_20]
      default: both

    FadedFailedPowerRuling:
      title: Reiatsu of a failed power
      description: Whether a power that fails to activate costs its reiatsu.
      type: string
      enum: [kept, spent]
      default: kept

    FadedEscapeTiesRuling:
      title: Who wins a tied escape
      description: Who wins a tied attempt to break free.
      type: string
      enum: [holder, escaper]
      default: holder

    FadedRestRecoveryRuling:
      title: Rest and the 20 Hits a Round
      description: Whether rest adds to the 20 Hits a Round, or only the greater counts.
      type: string
      enum: [adds, greater]
      default: adds

    FadedCollisionDefenseRuling:
      title: Defense against a collision
      description: Whether Defense reduces a collision.
      type: string
      enum: [applies, ignored]
      default: applies

    FadedSelfHealRuling:
      title: Healing oneself
      description: Whether `heal` may target its own actor. A result names this ruling only if it was set.
      type: string
      enum: [allowed, forbidden]
      default: allowed

    FadedBlockBonusRuling:
      title: Block bonus
      description: What the block stance adds to evading.
      type: integer
      minimum: 0
      maximum: 1000
      default: 15

    FadedDodgeBonusRuling:
      title: Dodge bonus
      description: What the dodge stance adds to evading.
      type: integer
      minimum: 0
      maximum: 1000
      default: 15

    FadedDiveBonusRuling:
      title: Dive for cover bonus
      description: What the dive stance adds to evading.
      type: integer
      minimum: 0
      maximum: 1000
      default: 15

    FadedRulings:
      title: Rulings
      description: >-
        A table's readings of unclear rules; `GET /v1/faded/rules` gives the reason for each. In a result,
        only those that were consulted, with the value used.
      type: object
      additionalProperties: false
      properties:
        knockback: {$ref: '#/components/schemas/FadedKnockbackRuling'}
        power_auto_hit: {$ref: '#/components/schemas/FadedPowerAutoHitRuling'}
        failed_power: {$ref: '#/components/schemas/FadedFailedPowerRuling'}
        escape_ties: {$ref: '#/components/schemas/FadedEscapeTiesRuling'}
        rest_recovery: {$ref: '#/components/schemas/FadedRestRecoveryRuling'}
        collision_defense: {$ref: '#/components/schemas/FadedCollisionDefenseRuling'}
        self_heal: {$ref: '#/components/schemas/FadedSelfHealRuling'}
        block_bonus: {$ref: '#/components/schemas/FadedBlockBonusRuling'}
        dodge_bonus: {$ref: '#/components/schemas/FadedDodgeBonusRuling'}
        dive_bonus: {$ref: '#/components/schemas/FadedDiveBonusRuling'}

    FadedLethal:
      title: Lethal
      description: Whether a victim who is left with no Hits is dead rather than knocked out.
      type: boolean
      default: false

    FadedObstacleAt:
      title: Obstacle at (MOVE)
      description: The MOVE at which knockback meets an obstacle, and becomes a collision.
      type: integer
      minimum: 1
      maximum: 2000
      x-advanced: true
      x-only-with: {knockback: [true]}

    FadedObstacle:
      title: Obstacle
      description: The id of the combatant or object that stands at `obstacle_at`, and takes the collision too.
      x-only-with: {knockback: [true]}
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-advanced: true
      x-combatant: true

    FadedDefendWith:
      title: Target defends with
      description: The skill that the target evades with.
      type: string
      enum: [hakuda, zanjutsu, kidou, hohou, mind, evasion, body, fighting, weapon]
      default: evasion
      x-advanced: true

    FadedStationary:
      title: Target is stationary
      description: Whether it hits with no opposed test. Left out, true of an object or a knocked-out target.
      type: boolean
      x-advanced: true

    FadedKnocksBack:
      title: Knockback
      description: Whether a hit also knocks the target back. `obstacle_at` needs it.
      type: boolean
      default: false
      x-advanced: true

    FadedKnockbackMove:
      description: The MOVE that the target was knocked back, if that was rolled.
      type: integer
      minimum: 0
      maximum: 1000000

    FadedCollisionDamage:
      description: What got past the target's Defense on hitting the obstacle.
      type: integer
      minimum: 0
      maximum: 1000000

    FadedObstacleDamage:
      description: The roll of that collision. An `obstacle` has taken it; any other is the GM's to apply.
      type: integer
      minimum: 0
      maximum: 1000000

    FadedTargetDamage:
      description: What got past the target's Defense in a `collision`.
      type: integer
      minimum: 0
      maximum: 1000000

    FadedDragMove:
      description: How far a drag moved both partners.
      type: integer
      minimum: 0
      maximum: 1000

    FadedAbortManeuver:
      title: Maneuver
      description: A stance for the target, or `intercept` to become the target.
      type: string
      enum: [block, dodge, dive, ability, intercept]

    FadedAbort:
      title: Abort
      description: >-
        Someone gives up their next action of this Phase to meet the action, before its dice. `by` is the
        target or, to intercept, a third character.
      type: object
      additionalProperties: false
      required: [by, maneuver]
      properties:
        by: {$ref: '#/components/schemas/Id'}
        maneuver: {$ref: '#/components/schemas/FadedAbortManeuver'}
        reiatsu: {$ref: '#/components/schemas/FadedAbortReiatsu'}

    FadedAbortReiatsu:
      title: Reiatsu
      description: What an `ability` costs whoever aborts to it. Left out, nothing.
      type: integer
      minimum: 0
      maximum: 1000000
      x-advanced: true
      x-only-with: {maneuver: [ability]}

    FadedAttackKind:
      title: Kind
      description: What the attack is made with.
      type: string
      enum: [unarmed, melee_weapon, ranged_weapon]
      default: unarmed

    FadedWeaponDice:
      title: Weapon dice
      description: The damage dice that a weapon adds. Not for an unarmed attack.
      type: integer
      minimum: 0
      maximum: 1000
      default: 0
      x-only-with: {kind: [melee_weapon, ranged_weapon]}

    FadedPowerReiatsu:
      title: Reiatsu
      description: The reiatsu put into the power, up to `gathered` + `kidou_power`.
      type: integer
      minimum: 1
      maximum: 1000000

    FadedItem:
      title: Item
      description: Something of the target's to grab, instead of the target.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-advanced: true

    FadedInHand:
      title: Item is in hand
      description: Whether the target is holding the `item`, and so defends with Weapon.
      type: boolean
      default: false
      x-advanced: true

    FadedResist:
      title: Target resists
      description: Whether the target tries to break free at once.
      type: boolean
      default: true

    FadedManeuver:
      title: Maneuver
      description: >-
        `hold` and `choke` deal grip damage. `pin` is an opposed test. `throw` deals grip damage and ends the
        grapple. `drag` moves both. `let_go` costs no action.
      type: string
      enum: [hold, pin, choke, throw, drag, let_go]

    FadedAttackDice:
      title: Attack dice
      description: The damage dice of whatever struck the target.
      type: integer
      minimum: 1
      maximum: 3000

    FadedMove:
      title: MOVE
      description: The distance travelled, in the game's unit of MOVE. Every 2, rounded up, is a d6.
      type: integer
      minimum: 1
      maximum: 2000

    FadedPeriod:
      title: Period
      description: A `round` takes `resting` and `healed`; `hours` needs `hours`.
      type: string
      enum: [round, hours]
      default: round

    FadedResting:
      title: Resting
      description: Whether the actor rested this Round.
      type: boolean
      default: false

    FadedHealed:
      title: Healed
      description: Whether someone healed the actor this Round.
      type: boolean
      default: false

    FadedHours:
      title: Hours
      description: The hours of rest.
      type: integer
      minimum: 1
      maximum: 1000

    FadedCharacteristic:
      title: Characteristic
      description: The characteristic to add, if any.
      type: string
      enum: [physical, mental, combat, speed]

    FadedSkill:
      title: Skill
      description: The skill to add, if any.
      type: string
      enum: [hakuda, zanjutsu, kidou, hohou, mind, evasion, body, fighting, weapon]

    FadedDifficulty:
      title: Difficulty
      description: The total to reach.
      type: integer
      minimum: 0
      maximum: 10000

    FadedDefendManeuver:
      title: Stance
      description: The stance to take.
      type: string
      enum: [block, dodge, dive, ability]

    FadedNote:
      title: Note
      description: What the actor does.
      type: string
      minLength: 1
      maxLength: 200
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    FadedNewLethal:
      title: Lethal
      description: Whether a victim who is left with no Hits is dead. Left out, as the technique has it.
      type: boolean

    FadedPool:
      title: Pool
      description: The pool to restore. Left out, an `amount` goes to `hits`.
      type: string
      enum: [hits, reiatsu]

    FadedPhase:
      description: The Phase of the Round.
      type: integer
      minimum: 1
      maximum: 4

    FadedLastStand:
      description: Present on one who was dropped by another of the same tie, and still takes their actions.
      type: object
      additionalProperties: false
      required: [gathered]
      properties:
        gathered:
          description: The gathered kidou that they act with.
          type: integer
          minimum: 0
          maximum: 1000000

    FadedPlace:
      description: One combatant's place in this Phase's order.
      type: object
      additionalProperties: false
      required: [id, turn, hohou, mind]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        turn: {$ref: '#/components/schemas/Progress'}
        used:
          description: The actions spent this Phase, aborts included.
          type: integer
          minimum: 0
          maximum: 10
        hohou:
          description: Their Hohou when the Phase began.
          type: integer
          minimum: 0
          maximum: 1000
        mind:
          description: Their Mind when the Phase began.
          type: integer
          minimum: 0
          maximum: 1000
        new_stance:
          description: Whether their stance was taken this Phase, and so outlasts this Phase's turn.
          type: boolean
        last_stand: {$ref: '#/components/schemas/FadedLastStand'}
        rested:
          description: Whether they have rested this Round.
          type: boolean
        busy:
          description: Whether they have done anything this Round that spoils a rest.
          type: boolean
        healed:
          description: Whether anyone has healed them this Round.
          type: boolean

    FadedClock:
      description: 'Where the fight stands in time. It is the service''s to keep: send it back as it came.'
      type: object
      additionalProperties: false
      required: [round, phase, places]
      properties:
        round: {$ref: '#/components/schemas/Round'}
        phase: {$ref: '#/components/schemas/FadedPhase'}
        places:
          description: Every combatant, objects included, in turn order.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/FadedPlace'}

    FadedTurn:
      description: Who is up, and what they may do.
      type: object
      additionalProperties: false
      required: [round, phase, actors, can_abort]
      properties:
        round: {$ref: '#/components/schemas/Round'}
        phase: {$ref: '#/components/schemas/FadedPhase'}
        actors:
          description: Who is up; in a Faded tie, several, in any order. Empty when nobody can act.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/TurnActor'}
        can_abort:
          description: The ids of those who could give up an action to abort.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/Id'}
        winner: {$ref: '#/components/schemas/Winner'}

    # Envious

    EnviousSkills:
      title: Skills
      description: Skills. One that is left out is 0.
      type: object
      additionalProperties: false
      properties:
        athletics:
          title: Athletics
          description: Weapon attacks and turn order.
          type: integer
          minimum: -20
          maximum: 20
        acrobatics:
          title: Acrobatics
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true
        brawl:
          title: Brawl
          description: Unarmed and thrown attacks, grabs and escapes.
          type: integer
          minimum: -20
          maximum: 20
        ride:
          title: Ride
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true
        stealth:
          title: Stealth
          description: Hiding.
          type: integer
          minimum: -20
          maximum: 20
        survival:
          title: Survival
          description: Holding breath.
          type: integer
          minimum: -20
          maximum: 20
        bluff:
          title: Bluff
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true
        diplomacy:
          title: Diplomacy
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true
        insight:
          title: Insight
          description: Distraction, and resisting `persuade` and `summon`.
          type: integer
          minimum: -20
          maximum: 20
        intimidate:
          title: Intimidate
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true
        performance:
          title: Performance
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true
        persuasion:
          title: Persuasion
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true
        investigation:
          title: Investigation
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true
        nature:
          title: Nature
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true
        religion:
          title: Religion
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true
        magic:
          title: Magic
          description: Casting, which needs 1 or more.
          type: integer
          minimum: -20
          maximum: 20
        medicine:
          title: Medicine
          description: Stabilising.
          type: integer
          minimum: -20
          maximum: 20
        technology:
          title: Technology
          description: For checks that name it.
          type: integer
          minimum: -20
          maximum: 20
          x-advanced: true

    EnviousStatuses:
      title: Statuses
      description: Casting scores. One that is left out is 0.
      type: object
      additionalProperties: false
      properties:
        air:
          title: Air
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        earth:
          title: Earth
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        fire:
          title: Fire
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        water:
          title: Water
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        acid:
          title: Acid
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        cold:
          title: Cold
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        electric:
          title: Electric
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        poison:
          title: Poison
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        force:
          title: Force
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        piercing:
          title: Piercing
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        slashing:
          title: Slashing
          description: A damage type, resisted by Dexterity.
          type: integer
          minimum: 0
          maximum: 20
        psychic:
          title: Psychic
          description: A damage type, resisted by Wits.
          type: integer
          minimum: 0
          maximum: 20
        calm:
          title: Calm
          description: Resisted by Wits.
          type: integer
          minimum: 0
          maximum: 20
        frighten:
          title: Frighten
          description: Resisted by Wits.
          type: integer
          minimum: 0
          maximum: 20
        joy:
          title: Joy
          description: Resisted by Wits.
          type: integer
          minimum: 0
          maximum: 20
        sadness:
          title: Sadness
          description: Resisted by Wits.
          type: integer
          minimum: 0
          maximum: 20
        persuade:
          title: Persuade
          description: Resisted by Insight.
          type: integer
          minimum: 0
          maximum: 20
        summon:
          title: Summon
          description: Resisted by Insight.
          type: integer
          minimum: 0
          maximum: 20
      x-advanced: true

    EnviousDamageType:
      title: Damage type
      description: >-
        A type of damage, as free text. It matches a sheet's `strong` and `weak` ignoring case and outer
        spaces.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-advanced: true

    EnviousWeapon:
      title: Weapon
      description: A row of the weapon table, which gives its check, damage type, weapon damage and range.
      type: string
      enum: [unarmed, thrown_small, thrown_large, ranged, close, long]
      default: unarmed

    EnviousModification:
      title: Modification
      description: >-
        A change to the attacks that are made with a weapon. It replaces the damage type, and each hit lands
        the effect.
      type: object
      additionalProperties: false
      required: [weapon]
      properties:
        weapon: {$ref: '#/components/schemas/EnviousWeapon'}
        damage_type: {$ref: '#/components/schemas/EnviousDamageType'}
        effect: {$ref: '#/components/schemas/EnviousEffect'}
        uses:
          title: Uses
          description: The hits that it has left. Left out, it is permanent.
          type: integer
          minimum: 1
          maximum: 1000

    EnviousHidingPlace:
      title: Place
      description: A hiding place. Places match ignoring case and outer spaces.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    EnviousItem:
      title: Item
      description: The name of an item, matched exactly.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    EnviousKind:
      title: Kind
      description: Objects never act.
      type: string
      enum: [player, npc, object]
      default: player

    EnviousAtZero:
      title: At 0 Health
      description: >-
        What it does on reaching 0 Health. Left out, a player falls `unconscious` and an NPC is `dead`.
      type: string
      enum: [unconscious, rage, dead]

    EnviousState:
      title: State
      description: >-
        Left out, it follows from `health` and `at_zero`. `active` and `stable` need more than 0 and the
        others need 0; `destroyed` is for objects. Countdowns left over from another state are cleared.
      type: string
      enum: [active, bleeding_out, stable, raging, dead, destroyed]
      x-advanced: true

    EnviousCover:
      title: Cover
      description: Half cover adds 1 to Defense, and full cover 2.
      type: string
      enum: [none, half, full]
      default: none
      x-advanced: true

    EnviousGrappling:
      title: Grapple
      description: This sheet's half of a grapple. `with` is the other partner.
      type: object
      additionalProperties: false
      required: [role, with]
      properties:
        role: {$ref: '#/components/schemas/GrappleRole'}
        with: {$ref: '#/components/schemas/Id'}
      x-advanced: true

    EnviousNeverAsk:
      title: Never ask
      description: The kinds of question that its player is not asked. The standing order then holds.
      type: array
      maxItems: 20
      items:
        description: A kind of question.
        type: string
        enum: [trigger, at_zero]
      x-advanced: true

    EnviousAnswerIndex:
      title: Number
      description: The prepared action to fire. Left out, none is.
      type: integer
      minimum: 0
      maximum: 1

    EnviousSheet:
      title: Sheet
      description: >-
        A character or an object in Envious. A number that is left out is 0 unless it says otherwise. A
        returned sheet always has `id`, `name`, `state`, `health` and any running countdown, and is valid in
        the next request.
      type: object
      additionalProperties: false
      required: [name, max_health]
      properties:
        name: {$ref: '#/components/schemas/Name'}
        id: {$ref: '#/components/schemas/SheetId'}
        side: {$ref: '#/components/schemas/Side'}
        kind: {$ref: '#/components/schemas/EnviousKind'}
        max_health:
          title: Max Health
          description: The most Health that it can have.
          type: integer
          minimum: 1
          maximum: 100000
        health:
          title: Health
          description: The Health that it has, up to `max_health`. Left out, full.
          type: integer
          minimum: 0
          maximum: 100000
        defense:
          title: Defense
          description: Taken off each damage roll.
          type: integer
          minimum: -20
          maximum: 100
        speed:
          title: Speed (m)
          description: The metres of one move.
          type: number
          format: double
          minimum: 0
          maximum: 1000
        strength:
          title: Strength
          description: Close weapons and large thrown ones.
          type: integer
          minimum: 0
          maximum: 20
        dexterity:
          title: Dexterity
          description: Most attacks, grabs, hiding and turn order.
          type: integer
          minimum: 0
          maximum: 20
        vitality:
          title: Vitality
          description: The length of a Rage, and holding breath.
          type: integer
          minimum: 0
          maximum: 20
        intelligence:
          title: Intelligence
          description: Stabilising.
          type: integer
          minimum: 0
          maximum: 20
        charisma:
          title: Charisma
          description: Distraction.
          type: integer
          minimum: 0
          maximum: 20
        wits:
          title: Wits
          description: Resisting mental spells.
          type: integer
          minimum: 0
          maximum: 20
        skills: {$ref: '#/components/schemas/EnviousSkills'}
        statuses: {$ref: '#/components/schemas/EnviousStatuses'}
        strong:
          title: Strong against
          description: Damage types against which it has 3 more Defense.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/EnviousDamageType'}
          x-advanced: true
        weak:
          title: Weak against
          description: Damage types against which it has 3 less Defense. None may be in `strong` too.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/EnviousDamageType'}
          x-advanced: true
        at_zero: {$ref: '#/components/schemas/EnviousAtZero'}
        state: {$ref: '#/components/schemas/EnviousState'}
        rounds_left:
          title: Rounds left
          description: While bleeding out or raging, the rounds until death. Left out, full.
          type: integer
          minimum: 0
          maximum: 1000
          x-advanced: true
        damage_since_zero:
          title: Damage since 0
          description: >-
            While bleeding out or raging, the damage taken since. It is less than `max_health`, which kills.
          type: integer
          minimum: 0
          maximum: 100000
          x-advanced: true
        hours_left:
          title: Hours left
          description: While stable, the hours until it wakes.
          type: integer
          minimum: 0
          maximum: 1000
          x-advanced: true
        cover: {$ref: '#/components/schemas/EnviousCover'}
        prone:
          title: Prone
          description: Whether it is on the ground.
          type: boolean
          x-advanced: true
        guard:
          title: Guard
          description: The actions that it has spent guarding.
          type: integer
          minimum: 0
          maximum: 2
          x-advanced: true
        grapple: {$ref: '#/components/schemas/EnviousGrappling'}
        hidden_in:
          title: Hidden in
          description: Where it is hiding.
          type: string
          minLength: 1
          maxLength: 100
          pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
          x-advanced: true
        used_hiding_places:
          title: Used hiding places
          description: Where it has already hidden in this fight.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/EnviousHidingPlace'}
          x-advanced: true
        distracted_by:
          title: Distracted by
          description: The id of whoever has distracted it.
          type: string
          minLength: 1
          maxLength: 100
          pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
          x-combatant: true
          x-advanced: true
        effects: {$ref: '#/components/schemas/EnviousEffects'}
        modifications:
          title: Modifications
          description: Its weapons' modifications, applied in order.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/EnviousModification'}
          x-advanced: true
        inventory:
          title: Inventory
          description: What it carries.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/EnviousItem'}
          x-advanced: true
        casts_today:
          title: Casts today
          description: The spells that it has cast today, counted under the `daily_limit` ruling.
          type: integer
          minimum: 0
          maximum: 1000
          x-advanced: true
        specialities: {$ref: '#/components/schemas/EnviousSpecialities'}
        position: {$ref: '#/components/schemas/Position'}
        techniques: {$ref: '#/components/schemas/EnviousTechniques'}
        cues: {$ref: '#/components/schemas/EnviousCues'}
        orders: {$ref: '#/components/schemas/EnviousOrders'}
        played_by: {$ref: '#/components/schemas/PlayedBy'}
        never_ask: {$ref: '#/components/schemas/EnviousNeverAsk'}
        unseen: {$ref: '#/components/schemas/Unseen'}
        neutral: {$ref: '#/components/schemas/Neutral'}
        alias: {$ref: '#/components/schemas/Alias'}
        meta: {$ref: '#/components/schemas/Meta'}

    EnviousSpecialities:
      title: Specialities
      description: Scores by name. A check's `speciality` adds that one to its Check Value.
      type: object
      maxProperties: 50
      x-key-max-length: 100
      additionalProperties:
        title: Score
        description: A score, in the range of a skill.
        type: integer
        minimum: -20
        maximum: 20
      example: {lockpicking: 2}
      x-advanced: true

    EnviousCheckTiesRuling:
      title: A roll equal to the CV
      description: What a roll equal to the Check Value does.
      type: string
      enum: [fail, pass]
      default: fail

    EnviousGuardRuling:
      title: What guarding does to Defense
      description: '`protects` adds 1 to Defense for each guard; `as_written` takes 1 off.'
      type: string
      enum: [protects, as_written]
      default: protects

    EnviousDistractRuling:
      title: Who rolls to distract
      description: >-
        `as_written` has the distracter roll under the opponent's scores; with `opponent_resists` the opponent
        rolls, and is distracted on a failure.
      type: string
      enum: [as_written, opponent_resists]
      default: as_written

    EnviousShortRangeRuling:
      title: Short range (m)
      description: The metres within which the unconscious are hit at +4 rather than +2.
      type: number
      format: double
      minimum: 0
      maximum: 1000
      default: 3

    EnviousFallingRuling:
      title: Defense against a long fall
      description: Whether Defense counts against each 2d6 of a fall, or once against them all.
      type: string
      enum: [separate, pooled]
      default: separate

    EnviousCastingRuling:
      title: Casting rule
      description: Under `daily_limit`, each cast past the caster's Magic does them damage.
      type: string
      enum: [standard, daily_limit]
      default: standard

    EnviousDoubleSixRuling:
      title: Double 6 at a CV of 12 or more
      description: >-
        Whether double 6 fails a check of 2d6 whose Check Value is 12 or more. A result names this ruling only
        if it was set.
      type: string
      enum: [fail, pass]
      default: fail

    EnviousRulings:
      title: Rulings
      description: >-
        A table's readings of unclear rules; `GET /v1/envious/rules` gives the reason for each. In a result,
        only those that were consulted, with the value used.
      type: object
      additionalProperties: false
      properties:
        check_ties: {$ref: '#/components/schemas/EnviousCheckTiesRuling'}
        guard: {$ref: '#/components/schemas/EnviousGuardRuling'}
        distract: {$ref: '#/components/schemas/EnviousDistractRuling'}
        short_range: {$ref: '#/components/schemas/EnviousShortRangeRuling'}
        falling: {$ref: '#/components/schemas/EnviousFallingRuling'}
        casting: {$ref: '#/components/schemas/EnviousCastingRuling'}
        double_six: {$ref: '#/components/schemas/EnviousDoubleSixRuling'}

    EnviousDistance:
      title: Distance (m)
      description: The metres to the target. Left out, it is measured between positions, or 1 without them.
      type: number
      format: double
      minimum: 0
      maximum: 10000
      default: 1

    EnviousStatus:
      title: Status
      description: The casting score to use, which must be 1 or more.
      type: string
      enum: [air, earth, fire, water, acid, cold, electric, poison, force, piercing, slashing, psychic, calm,
             frighten, joy, sadness, persuade, summon]
      x-scored-in: statuses

    EnviousSkill:
      title: Skill
      description: A skill to add to the Check Value.
      type: string
      enum: [athletics, acrobatics, brawl, ride, stealth, survival, bluff, diplomacy, insight, intimidate,
             performance, persuasion, investigation, nature, religion, magic, medicine, technology]
      x-advanced: true

    EnviousAttribute:
      title: Attribute
      description: The attribute to add to the Check Value.
      type: string
      enum: [strength, dexterity, vitality, intelligence, charisma, wits]
      x-advanced: true

    EnviousCheckValue:
      description: The Check Value that the dice had to be under.
      type: integer
      minimum: -1000000
      maximum: 1000000

    EnviousNatural:
      description: Present if the check was decided by its dice alone.
      type: string
      enum: [all_ones, all_sixes]

    EnviousMishap:
      description: True on all 6s, for the GM to narrate.
      type: boolean

    EnviousConsequences:
      description: True if a spell went off on all 1s with a Check Value below 0.
      type: boolean

    EnviousWeaponDamage:
      title: Weapon damage
      description: >-
        Added to the target's Defense, so a negative number hits harder. Left out, the weapon table's.
      type: integer
      minimum: -100
      maximum: 100
      x-advanced: true

    EnviousRange:
      title: Range (m)
      description: The metres that the weapon reaches. Left out, the weapon table's.
      type: number
      format: double
      minimum: 0
      maximum: 10000
      x-advanced: true

    EnviousReach:
      title: Reach (m)
      description: The metres that the actor can reach.
      type: number
      format: double
      minimum: 0
      maximum: 10000
      default: 1
      x-advanced: true

    EnviousWilling:
      title: Target is willing
      description: Whether there is one target, and they agree to it.
      type: boolean
      default: false

    EnviousHarm:
      title: Harmful
      description: Whether the spell deals 3d6 of its status's type to each target.
      type: boolean
      default: false

    EnviousDistanceValue:
      title: Distance value
      description: The value for distance from the game's casting tables, added to the Check Value.
      type: integer
      minimum: -1000
      maximum: 1000
      default: 0

    EnviousTimeValue:
      title: Time value
      description: The value for duration from the game's casting tables, added to the Check Value.
      type: integer
      minimum: -1000
      maximum: 1000
      default: 0

    EnviousRepeatValue:
      title: Repeat value
      description: The value for repetition from the game's casting tables, added to the Check Value.
      type: integer
      minimum: -1000
      maximum: 1000
      default: 0

    EnviousSizeValue:
      title: Size value
      description: The value for the weapon's size, from the game's tables.
      type: integer
      minimum: 5
      maximum: 6

    EnviousOtherValues:
      title: Other values
      description: The sum of any other values from the game's casting tables, added to the Check Value.
      type: integer
      minimum: -1000
      maximum: 1000
      default: 0

    EnviousFallMetres:
      title: Height (m)
      description: The metres fallen.
      type: number
      format: double
      minimum: 0
      maximum: 1000

    EnviousMinutes:
      title: Minutes
      description: The whole time since the last breath.
      type: integer
      minimum: 0
      maximum: 60

    EnviousAfter:
      title: Minutes already settled
      description: How many of those minutes an earlier request settled.
      type: integer
      minimum: 0
      maximum: 60
      default: 0

    EnviousCheckSkills:
      title: Skills
      description: The skills to add to the Check Value.
      type: array
      maxItems: 3
      uniqueItems: true
      items: {$ref: '#/components/schemas/EnviousSkill'}

    EnviousMoveMetres:
      title: Metres
      description: The metres to move, up to the actor's `speed`. Not with `to` or `toward`.
      type: number
      format: double
      minimum: 0
      maximum: 10000
      default: 0

    EnviousNewProne:
      title: Prone
      description: Whether the actor ends the move prone. Left out, as before.
      type: boolean

    EnviousNewCover:
      title: Cover
      description: The cover that the actor ends the move in. Left out, none after going any way on a map, or else as before.
      type: string
      enum: [none, half, full]

    EnviousTrigger:
      title: Trigger
      description: The event that the action waits for.
      type: string
      minLength: 1
      maxLength: 200
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    EnviousPreparedIndex:
      title: Number
      description: Which prepared action it is. The number never shifts.
      type: integer
      minimum: 0
      maximum: 1
      default: 0

    EnviousNewDistance:
      title: Distance (m)
      description: The metres to the target, in place of the prepared action's or the technique's.
      type: number
      format: double
      minimum: 0
      maximum: 10000

    EnviousSpeciality:
      title: Speciality
      description: One of the actor's `specialities`, to add to the Check Value.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    EnviousDestination:
      title: To
      description: The place to move to, from the actor's `position`.
      type: object
      additionalProperties: false
      required: [x, 'y']
      properties:
        x: {$ref: '#/components/schemas/CoordinateX'}
        'y': {$ref: '#/components/schemas/CoordinateY'}
      example: {x: 6, 'y': 0}

    EnviousToward:
      title: Toward
      description: >-
        The id of someone to close on, as far as speed allows and stopping within 1 m. Both need a `position`.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'
      x-combatant: true

    EnviousPool:
      title: Pool
      description: The pool to restore.
      type: string
      enum: [health]

    EnviousPrepared:
      description: A prepared action.
      type: object
      additionalProperties: false
      required: [index, trigger, action]
      properties:
        index: {$ref: '#/components/schemas/EnviousPreparedIndex'}
        trigger: {$ref: '#/components/schemas/EnviousTrigger'}
        action: {$ref: '#/components/schemas/EnviousPlan'}

    EnviousPlace:
      description: One combatant's place in the order. `began_as` is their state when the turn under way began.
      type: object
      additionalProperties: false
      required: [id, turn, score]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        turn: {$ref: '#/components/schemas/Progress'}
        used:
          description: The actions spent in the turn under way.
          type: integer
          minimum: 0
          maximum: 2
        score:
          description: Their Dexterity + Athletics on entering the fight, or -100 for an object.
          type: integer
          minimum: -100
          maximum: 100
        began_as: {$ref: '#/components/schemas/EnviousState'}
        new_effects:
          description: The effects gained in the turn under way, which skip its end.
          type: array
          maxItems: 50
          items: {$ref: '#/components/schemas/EnviousEffectName'}
        prepared:
          description: Their prepared actions.
          type: array
          maxItems: 2
          items: {$ref: '#/components/schemas/EnviousPrepared'}

    EnviousTurnPrepared:
      description: An action that waits for a trigger.
      type: object
      additionalProperties: false
      required: [actor, index, trigger, type]
      properties:
        actor: {$ref: '#/components/schemas/ActorId'}
        index: {$ref: '#/components/schemas/EnviousPreparedIndex'}
        trigger: {$ref: '#/components/schemas/EnviousTrigger'}
        type:
          description: The type of the held action.
          type: string
          maxLength: 100

    EnviousClock:
      description: 'Where the fight stands in time. It is the service''s to keep: send it back as it came.'
      type: object
      additionalProperties: false
      required: [round, places]
      properties:
        round: {$ref: '#/components/schemas/Round'}
        places:
          description: Every combatant, objects included, in turn order.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/EnviousPlace'}

    EnviousTurn:
      description: Who is up, and what they may do.
      type: object
      additionalProperties: false
      required: [round, actors, prepared]
      properties:
        round: {$ref: '#/components/schemas/Round'}
        actors:
          description: Who is up; in a Faded tie, several, in any order. Empty when nobody can act.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/TurnActor'}
        prepared:
          description: The actions that wait for a trigger.
          type: array
          maxItems: 400
          items: {$ref: '#/components/schemas/EnviousTurnPrepared'}
        winner: {$ref: '#/components/schemas/Winner'}

    # BEGIN stamped schemas: `make spec` rewrites everything from here to END.

    Event:
      description: |
        What a step tells, as a stable code with one meaning. Later releases may add more.

        - `declared`: The subject does something, or sets out to.
        - `technique_used`: The subject uses one of their techniques.
        - `no_test`: What would usually take a test takes none.
        - `threshold`: The number that the subject's roll is judged against is worked out.
        - `test_rolled`: The subject rolls their side of an opposed test.
        - `test_decided`: The subject's test or check is passed or failed: see `success`.
        - `consequences`: The subject's action has consequences for the GM to decide.
        - `damage_dice`: The number of damage dice that the subject rolls is worked out.
        - `damage_rolled`: Raw damage is rolled or given, before any Defense.
        - `circumstance`: Something about the subject, or the blow, bears on the damage.
        - `defense`: The subject's Defense against a blow is worked out.
        - `damage_dealt`: What gets past the subject's Defense is worked out.
        - `damage_soaked`: The subject pays for damage from another pool.
        - `damage_taken`: Damage comes off the subject's pool, or counts towards their death.
        - `band`: How hurt the subject looks. Only `public` has it.
        - `fell`: The subject is knocked out, or falls unconscious.
        - `raged`: The subject fights on with nothing left.
        - `countdown`: The subject is a round nearer to death.
        - `died`: The subject dies.
        - `destroyed`: The subject, an object, is destroyed.
        - `stabilised`: The subject stops bleeding.
        - `recovery`: What the subject may regain is decided.
        - `recovered`: One of the subject's pools rises.
        - `woke`: The subject, who was down or dying, is active again.
        - `restored`: The GM heals the subject, or makes their sheet fresh.
        - `edited`: The GM changes the subject's sheet.
        - `spent`: The subject pays for something from a pool.
        - `gathered`: What the subject has gathered rises or falls.
        - `fizzled`: The subject's power does not activate.
        - `knocked_back`: How far the subject is thrown is worked out.
        - `footing`: Whether the subject is knocked prone is decided.
        - `flight`: Whether the subject reaches an obstacle is decided.
        - `moved`: The subject moves, or changes cover or posture.
        - `grappled`: The subject is seized, or the grip on them changes.
        - `grapple_ended`: The subject's grapple ends.
        - `item_taken`: The subject takes an item, or gets one out.
        - `stance_taken`: The subject takes a stance on their turn.
        - `aborted`: The subject gives up an action to take a stance.
        - `intercepted`: The subject gives up an action to become the target.
        - `stance_ended`: The subject's stance ends.
        - `guard_raised`: The subject raises their guard.
        - `guard_ended`: The subject's guard lapses.
        - `hid`: The subject hides.
        - `revealed`: The subject is no longer hidden.
        - `distracted`: The subject is distracted.
        - `distraction_ended`: The subject is no longer distracted.
        - `effect_gained`: The subject gains or renews an effect.
        - `effect_waned`: An effect on the subject loses a round.
        - `effect_ended`: An effect on the subject ends.
        - `modified`: A weapon of the subject's gains a modification.
        - `modification_used`: A modification of the subject's weapon spends a use.
        - `prepared`: The subject holds an action for a trigger.
        - `triggered`: The subject's prepared action fires.
        - `lapsed`: The subject's prepared action lapses unused.
        - `order_score`: The subject's score for turn order is worked out.
        - `order_tie`: The subject rolls to break a tie in turn order.
        - `order_settled`: The turn order, or the subject's place in it, is told.
        - `round_began`: A round begins.
        - `phase_began`: A Phase begins.
        - `round_ended`: A round ends.
        - `turn_began`: The subject is up.
        - `turn_skipped`: The subject's turn comes, and they have no action to take.
        - `turn_ended`: The subject gives up the rest of their turn.
        - `last_turn`: The subject, though down, still takes the turn under way.
        - `joined`: The subject joins the fight.
        - `left`: The subject leaves the fight.
        - `fight_ended`: One side is left that can act, or none.
        - `action_lapsed`: The subject's action, which waited for an answer, can no longer be taken.
        - `effect_acted`: An effect does to the subject what it does each round.
        - `cue_fired`: A cue of the subject's fires. Only the GM is told.
        - `narrated`: A cue has something to say to everyone, or a stranger turns out to be the subject.
        - `passed_over`: A follow-up of the subject's cannot be taken. Only the GM is told.
      type: string
      enum:
        - declared
        - technique_used
        - no_test
        - threshold
        - test_rolled
        - test_decided
        - consequences
        - damage_dice
        - damage_rolled
        - circumstance
        - defense
        - damage_dealt
        - damage_soaked
        - damage_taken
        - band
        - fell
        - raged
        - countdown
        - died
        - destroyed
        - stabilised
        - recovery
        - recovered
        - woke
        - restored
        - edited
        - spent
        - gathered
        - fizzled
        - knocked_back
        - footing
        - flight
        - moved
        - grappled
        - grapple_ended
        - item_taken
        - stance_taken
        - aborted
        - intercepted
        - stance_ended
        - guard_raised
        - guard_ended
        - hid
        - revealed
        - distracted
        - distraction_ended
        - effect_gained
        - effect_waned
        - effect_ended
        - modified
        - modification_used
        - prepared
        - triggered
        - lapsed
        - order_score
        - order_tie
        - order_settled
        - round_began
        - phase_began
        - round_ended
        - turn_began
        - turn_skipped
        - turn_ended
        - last_turn
        - joined
        - left
        - fight_ended
        - action_lapsed
        - effect_acted
        - cue_fired
        - narrated
        - passed_over

    FadedAttackRequest:
      description: A request to resolve `attack`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        kind: {$ref: '#/components/schemas/FadedAttackKind'}
        weapon_dice: {$ref: '#/components/schemas/FadedWeaponDice'}
        defend_with: {$ref: '#/components/schemas/FadedDefendWith'}
        stationary: {$ref: '#/components/schemas/FadedStationary'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        knockback: {$ref: '#/components/schemas/FadedKnocksBack'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedAttackResult:
      description: A resolved `attack`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, steps, actor, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [hit, miss]
          x-setbacks: [miss]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        knockback: {$ref: '#/components/schemas/FadedKnockbackMove'}
        collision_damage: {$ref: '#/components/schemas/FadedCollisionDamage'}
        obstacle_damage: {$ref: '#/components/schemas/FadedObstacleDamage'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedAttackOddsRequest:
      description: A request for the odds of `attack`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        kind: {$ref: '#/components/schemas/FadedAttackKind'}
        weapon_dice: {$ref: '#/components/schemas/FadedWeaponDice'}
        defend_with: {$ref: '#/components/schemas/FadedDefendWith'}
        stationary: {$ref: '#/components/schemas/FadedStationary'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        knockback: {$ref: '#/components/schemas/FadedKnocksBack'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        include: {$ref: '#/components/schemas/Include'}

    FadedAttackAction:
      description: >-
        Hakuda, or Zanjutsu with a weapon, against the target's evading skill. A hit rolls d6s: Physical +
        Fighting unarmed, Physical + Weapon + `weapon_dice` in melee, Mental + Weapon + `weapon_dice` at
        range.
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          description: Always `attack`.
          type: string
          enum: [attack]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        kind: {$ref: '#/components/schemas/FadedAttackKind'}
        weapon_dice: {$ref: '#/components/schemas/FadedWeaponDice'}
        defend_with: {$ref: '#/components/schemas/FadedDefendWith'}
        stationary: {$ref: '#/components/schemas/FadedStationary'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        knockback: {$ref: '#/components/schemas/FadedKnocksBack'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        obstacle: {$ref: '#/components/schemas/FadedObstacle'}
        abort: {$ref: '#/components/schemas/FadedAbort'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedAttackPlan:
      title: Attack
      description: '`attack` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `attack`.
          type: string
          enum: [attack]
        actor: {$ref: '#/components/schemas/ActorId'}
        kind: {$ref: '#/components/schemas/FadedAttackKind'}
        weapon_dice: {$ref: '#/components/schemas/FadedWeaponDice'}
        defend_with: {$ref: '#/components/schemas/FadedDefendWith'}
        stationary: {$ref: '#/components/schemas/FadedStationary'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        knockback: {$ref: '#/components/schemas/FadedKnocksBack'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedPowerRequest:
      description: A request to resolve `power`.
      type: object
      additionalProperties: false
      required: [actor, reiatsu]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        targets: {$ref: '#/components/schemas/FadedTargets'}
        reiatsu: {$ref: '#/components/schemas/FadedPowerReiatsu'}
        defend_with: {$ref: '#/components/schemas/FadedDefendWith'}
        stationary: {$ref: '#/components/schemas/FadedStationary'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        knockback: {$ref: '#/components/schemas/FadedKnocksBack'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedPowerResult:
      description: A resolved `power`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [hit, miss, fizzled, activated]
          x-setbacks: [miss, fizzled]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        knockback: {$ref: '#/components/schemas/FadedKnockbackMove'}
        collision_damage: {$ref: '#/components/schemas/FadedCollisionDamage'}
        obstacle_damage: {$ref: '#/components/schemas/FadedObstacleDamage'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        targets: {$ref: '#/components/schemas/FadedTargets'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedPowerOddsRequest:
      description: A request for the odds of `power`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, reiatsu]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        targets: {$ref: '#/components/schemas/FadedTargets'}
        reiatsu: {$ref: '#/components/schemas/FadedPowerReiatsu'}
        defend_with: {$ref: '#/components/schemas/FadedDefendWith'}
        stationary: {$ref: '#/components/schemas/FadedStationary'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        knockback: {$ref: '#/components/schemas/FadedKnocksBack'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        include: {$ref: '#/components/schemas/Include'}

    FadedPowerAction:
      description: >-
        Mental + Kidou must reach a tenth of the reiatsu, or the power fizzles. With a target it then opposes
        Combat + the evading skill, and its raw damage is the reiatsu spent. `defend_with`, `stationary`,
        `lethal`, `knockback` and `obstacle_at` need a target. Modifiers to `damage` add to the raw damage.
        Ruling: with `targets`, one control roll and one attack roll serve for all, each evades for
        themselves, and there is no knockback.
      type: object
      additionalProperties: false
      required: [type, actor, reiatsu]
      properties:
        type:
          description: Always `power`.
          type: string
          enum: [power]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        targets: {$ref: '#/components/schemas/TargetIds'}
        reiatsu: {$ref: '#/components/schemas/FadedPowerReiatsu'}
        defend_with: {$ref: '#/components/schemas/FadedDefendWith'}
        stationary: {$ref: '#/components/schemas/FadedStationary'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        knockback: {$ref: '#/components/schemas/FadedKnocksBack'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        obstacle: {$ref: '#/components/schemas/FadedObstacle'}
        abort: {$ref: '#/components/schemas/FadedAbort'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedPowerPlan:
      title: Use a power
      description: '`power` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type, reiatsu]
      properties:
        type:
          description: Always `power`.
          type: string
          enum: [power]
        actor: {$ref: '#/components/schemas/ActorId'}
        reiatsu: {$ref: '#/components/schemas/FadedPowerReiatsu'}
        defend_with: {$ref: '#/components/schemas/FadedDefendWith'}
        stationary: {$ref: '#/components/schemas/FadedStationary'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        knockback: {$ref: '#/components/schemas/FadedKnocksBack'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedGatherRequest:
      description: A request to resolve `gather`.
      type: object
      additionalProperties: false
      required: [actor]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedGatherResult:
      description: A resolved `gather`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedGatherAction:
      description: >-
        Adds `kidou_power` to `gathered`, up to `reiatsu`.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `gather`.
          type: string
          enum: [gather]
        actor: {$ref: '#/components/schemas/ActorId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedGatherPlan:
      title: Gather kidou
      description: '`gather` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `gather`.
          type: string
          enum: [gather]
        actor: {$ref: '#/components/schemas/ActorId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedReleaseRequest:
      description: A request to resolve `release`.
      type: object
      additionalProperties: false
      required: [actor]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedReleaseResult:
      description: A resolved `release`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedReleaseAction:
      description: >-
        Throws the gathered reiatsu away, to no effect. It costs no action.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `release`.
          type: string
          enum: [release]
        actor: {$ref: '#/components/schemas/ActorId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedGrabRequest:
      description: A request to resolve `grab`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        item: {$ref: '#/components/schemas/FadedItem'}
        in_hand: {$ref: '#/components/schemas/FadedInHand'}
        resist: {$ref: '#/components/schemas/FadedResist'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedGrabResult:
      description: A resolved `grab`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, actor, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [grabbed, item_taken, broke_free, missed]
          x-setbacks: [broke_free, missed]
        summary: {$ref: '#/components/schemas/Summary'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedGrabOddsRequest:
      description: A request for the odds of `grab`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        item: {$ref: '#/components/schemas/FadedItem'}
        in_hand: {$ref: '#/components/schemas/FadedInHand'}
        resist: {$ref: '#/components/schemas/FadedResist'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        include: {$ref: '#/components/schemas/Include'}

    FadedGrabAction:
      description: >-
        Combat + Fighting - 10 against Combat + Evasion. Both must be active characters in no grapple. An
        `item` that the target's `inventory` lacks changes neither sheet, and the result says so.
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          description: Always `grab`.
          type: string
          enum: [grab]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        item: {$ref: '#/components/schemas/FadedItem'}
        in_hand: {$ref: '#/components/schemas/FadedInHand'}
        resist: {$ref: '#/components/schemas/FadedResist'}
        abort: {$ref: '#/components/schemas/FadedAbort'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedGrabPlan:
      title: Grab
      description: '`grab` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `grab`.
          type: string
          enum: [grab]
        actor: {$ref: '#/components/schemas/ActorId'}
        item: {$ref: '#/components/schemas/FadedItem'}
        in_hand: {$ref: '#/components/schemas/FadedInHand'}
        resist: {$ref: '#/components/schemas/FadedResist'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedBreakFreeRequest:
      description: A request to resolve `break-free`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedBreakFreeResult:
      description: A resolved `break-free`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, steps, actor, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [broke_free, still_held]
          x-setbacks: [still_held]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedBreakFreeOddsRequest:
      description: A request for the odds of `break-free`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        include: {$ref: '#/components/schemas/Include'}

    FadedBreakFreeAction:
      description: >-
        The actor is held by the target, and opposes Physical + Body to theirs. Failing in a hold or a pin
        brings the holder's grip damage.
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          description: Always `break-free`.
          type: string
          enum: [break-free]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedBreakFreePlan:
      title: Break free
      description: '`break-free` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `break-free`.
          type: string
          enum: [break-free]
        actor: {$ref: '#/components/schemas/ActorId'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedGrappleRequest:
      description: A request to resolve `grapple`.
      type: object
      additionalProperties: false
      required: [actor, target, maneuver]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        maneuver: {$ref: '#/components/schemas/FadedManeuver'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedGrappleResult:
      description: A resolved `grapple`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, steps, actor, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [held, pinned, broke_free, thrown, dragged, released]
          x-setbacks: [broke_free]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        move: {$ref: '#/components/schemas/FadedDragMove'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedGrappleOddsRequest:
      description: A request for the odds of `grapple`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, target, maneuver]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        maneuver: {$ref: '#/components/schemas/FadedManeuver'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        include: {$ref: '#/components/schemas/Include'}

    FadedGrappleAction:
      description: >-
        The actor holds the target, and makes a maneuver. Grip damage is Physical + Fighting in d6s.
      type: object
      additionalProperties: false
      required: [type, actor, target, maneuver]
      properties:
        type:
          description: Always `grapple`.
          type: string
          enum: [grapple]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        maneuver: {$ref: '#/components/schemas/FadedManeuver'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedGrapplePlan:
      title: Grapple
      description: '`grapple` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type, maneuver]
      properties:
        type:
          description: Always `grapple`.
          type: string
          enum: [grapple]
        actor: {$ref: '#/components/schemas/ActorId'}
        maneuver: {$ref: '#/components/schemas/FadedManeuver'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedDamageRequest:
      description: A request to resolve `damage`.
      type: object
      additionalProperties: false
      properties:
        target: {$ref: '#/components/schemas/FadedSheet'}
        targets: {$ref: '#/components/schemas/FadedTargets'}
        amount: {$ref: '#/components/schemas/Amount'}
        dice: {$ref: '#/components/schemas/Dice'}
        ignore_defense: {$ref: '#/components/schemas/IgnoreDefense'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedDamageResult:
      description: A resolved `damage`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, steps, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        targets: {$ref: '#/components/schemas/FadedTargets'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedDamageOddsRequest:
      description: A request for the odds of `damage`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      properties:
        target: {$ref: '#/components/schemas/FadedSheet'}
        targets: {$ref: '#/components/schemas/FadedTargets'}
        amount: {$ref: '#/components/schemas/Amount'}
        dice: {$ref: '#/components/schemas/Dice'}
        ignore_defense: {$ref: '#/components/schemas/IgnoreDefense'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        include: {$ref: '#/components/schemas/Include'}

    FadedDamageAction:
      description: >-
        One blow of either `amount` or `dice`, to the `target` or to each of `targets`. The dice are rolled
        once, and `damage` is the sum over all targets.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `damage`.
          type: string
          enum: [damage]
        target: {$ref: '#/components/schemas/TargetId'}
        targets: {$ref: '#/components/schemas/TargetIds'}
        amount: {$ref: '#/components/schemas/Amount'}
        dice: {$ref: '#/components/schemas/Dice'}
        ignore_defense: {$ref: '#/components/schemas/IgnoreDefense'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedKnockbackRequest:
      description: A request to resolve `knockback`.
      type: object
      additionalProperties: false
      required: [target, attack_dice]
      properties:
        target: {$ref: '#/components/schemas/FadedSheet'}
        attack_dice: {$ref: '#/components/schemas/FadedAttackDice'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedKnockbackResult:
      description: A resolved `knockback`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, knockback, steps, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        knockback: {$ref: '#/components/schemas/FadedKnockbackMove'}
        collision_damage: {$ref: '#/components/schemas/FadedCollisionDamage'}
        obstacle_damage: {$ref: '#/components/schemas/FadedObstacleDamage'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedKnockbackOddsRequest:
      description: A request for the odds of `knockback`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [target, attack_dice]
      properties:
        target: {$ref: '#/components/schemas/FadedSheet'}
        attack_dice: {$ref: '#/components/schemas/FadedAttackDice'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        include: {$ref: '#/components/schemas/Include'}

    FadedKnockbackAction:
      description: >-
        Knockback with no blow of its own. Its `damage` is the same as its `collision_damage`, or 0 with no
        collision.
      type: object
      additionalProperties: false
      required: [type, target, attack_dice]
      properties:
        type:
          description: Always `knockback`.
          type: string
          enum: [knockback]
        target: {$ref: '#/components/schemas/TargetId'}
        attack_dice: {$ref: '#/components/schemas/FadedAttackDice'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        obstacle: {$ref: '#/components/schemas/FadedObstacle'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedCollisionRequest:
      description: A request to resolve `collision`.
      type: object
      additionalProperties: false
      required: [actor, move]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        move: {$ref: '#/components/schemas/FadedMove'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedCollisionResult:
      description: A resolved `collision`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        target_damage: {$ref: '#/components/schemas/FadedTargetDamage'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedCollisionOddsRequest:
      description: A request for the odds of `collision`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, move]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        move: {$ref: '#/components/schemas/FadedMove'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        include: {$ref: '#/components/schemas/Include'}

    FadedCollisionAction:
      description: >-
        Ramming, smashing or falling: one roll is a blow to the actor and to any target. `damage` is the
        actor's.
      type: object
      additionalProperties: false
      required: [type, actor, move]
      properties:
        type:
          description: Always `collision`.
          type: string
          enum: [collision]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        move: {$ref: '#/components/schemas/FadedMove'}
        lethal: {$ref: '#/components/schemas/FadedLethal'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedRecoverRequest:
      description: A request to resolve `recover`.
      type: object
      additionalProperties: false
      required: [actor]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        period: {$ref: '#/components/schemas/FadedPeriod'}
        resting: {$ref: '#/components/schemas/FadedResting'}
        healed: {$ref: '#/components/schemas/FadedHealed'}
        hours: {$ref: '#/components/schemas/FadedHours'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedRecoverResult:
      description: A resolved `recover`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedCheckRequest:
      description: A request to resolve `check`.
      type: object
      additionalProperties: false
      required: [actor, difficulty]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        characteristic: {$ref: '#/components/schemas/FadedCharacteristic'}
        skill: {$ref: '#/components/schemas/FadedSkill'}
        difficulty: {$ref: '#/components/schemas/FadedDifficulty'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedCheckResult:
      description: A resolved `check`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [success, failure]
          x-setbacks: [failure]
        summary: {$ref: '#/components/schemas/Summary'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedCheckOddsRequest:
      description: A request for the odds of `check`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, difficulty]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        characteristic: {$ref: '#/components/schemas/FadedCharacteristic'}
        skill: {$ref: '#/components/schemas/FadedSkill'}
        difficulty: {$ref: '#/components/schemas/FadedDifficulty'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        include: {$ref: '#/components/schemas/Include'}

    FadedCheckAction:
      description: >-
        A characteristic + a skill + 1d100 must reach the difficulty.
      type: object
      additionalProperties: false
      required: [type, actor, difficulty]
      properties:
        type:
          description: Always `check`.
          type: string
          enum: [check]
        actor: {$ref: '#/components/schemas/ActorId'}
        characteristic: {$ref: '#/components/schemas/FadedCharacteristic'}
        skill: {$ref: '#/components/schemas/FadedSkill'}
        difficulty: {$ref: '#/components/schemas/FadedDifficulty'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedTurnOrderRequest:
      description: A request to resolve `turn-order`.
      type: object
      additionalProperties: false
      required: [combatants]
      properties:
        combatants: {$ref: '#/components/schemas/FadedCombatants'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedTurnOrderResult:
      description: A resolved `turn-order`.
      type: object
      additionalProperties: false
      required: [outcome, summary, order, steps, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        order: {$ref: '#/components/schemas/TurnOrder'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedMoveAction:
      description: >-
        Moves, and stands up. Not possible in a grapple.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `move`.
          type: string
          enum: [move]
        actor: {$ref: '#/components/schemas/ActorId'}

    FadedMovePlan:
      title: Move
      description: '`move` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `move`.
          type: string
          enum: [move]
        actor: {$ref: '#/components/schemas/ActorId'}

    FadedDefendAction:
      description: >-
        Takes a stance, which lasts until the actor's turn begins in the next Phase.
      type: object
      additionalProperties: false
      required: [type, actor, maneuver]
      properties:
        type:
          description: Always `defend`.
          type: string
          enum: [defend]
        actor: {$ref: '#/components/schemas/ActorId'}
        maneuver: {$ref: '#/components/schemas/FadedDefendManeuver'}

    FadedDefendPlan:
      title: Defend
      description: '`defend` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type, maneuver]
      properties:
        type:
          description: Always `defend`.
          type: string
          enum: [defend]
        actor: {$ref: '#/components/schemas/ActorId'}
        maneuver: {$ref: '#/components/schemas/FadedDefendManeuver'}

    FadedRestAction:
      description: >-
        Rests. It counts as the Round ends, if the actor has done nothing else in it but pass.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `rest`.
          type: string
          enum: [rest]
        actor: {$ref: '#/components/schemas/ActorId'}

    FadedRestPlan:
      title: Rest
      description: '`rest` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `rest`.
          type: string
          enum: [rest]
        actor: {$ref: '#/components/schemas/ActorId'}

    FadedHealAction:
      description: >-
        Has the target, who may be the actor, count as healed as the Round ends.
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          description: Always `heal`.
          type: string
          enum: [heal]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}

    FadedPassAction:
      description: >-
        Spends one action on nothing.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `pass`.
          type: string
          enum: [pass]
        actor: {$ref: '#/components/schemas/ActorId'}

    FadedPassPlan:
      title: Pass
      description: '`pass` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `pass`.
          type: string
          enum: [pass]
        actor: {$ref: '#/components/schemas/ActorId'}

    FadedOtherAction:
      description: >-
        Spends one action on something that the rules leave to the GM.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `other`.
          type: string
          enum: [other]
        actor: {$ref: '#/components/schemas/ActorId'}
        note: {$ref: '#/components/schemas/FadedNote'}

    FadedOtherPlan:
      title: Do something else
      description: '`other` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `other`.
          type: string
          enum: [other]
        actor: {$ref: '#/components/schemas/ActorId'}
        note: {$ref: '#/components/schemas/FadedNote'}

    FadedAddEffectAction:
      description: >-
        The GM puts an effect on the target, at any time.
      type: object
      additionalProperties: false
      required: [type, target, effect]
      properties:
        type:
          description: Always `add-effect`.
          type: string
          enum: [add-effect]
        target: {$ref: '#/components/schemas/TargetId'}
        effect: {$ref: '#/components/schemas/FadedEffect'}

    FadedEndEffectAction:
      description: >-
        The GM ends one of the target's effects, at any time.
      type: object
      additionalProperties: false
      required: [type, target, name]
      properties:
        type:
          description: Always `end-effect`.
          type: string
          enum: [end-effect]
        target: {$ref: '#/components/schemas/TargetId'}
        name: {$ref: '#/components/schemas/FadedEffectName'}

    FadedJoinAction:
      description: >-
        Adds a combatant at any time, placed by score. If that place has already passed, they wait for the
        next time round.
      type: object
      additionalProperties: false
      required: [type, combatant]
      properties:
        type:
          description: Always `join`.
          type: string
          enum: [join]
        combatant: {$ref: '#/components/schemas/FadedSheet'}

    FadedLeaveAction:
      description: >-
        Takes the actor out of the fight at any time, and ends whatever pointed at them.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `leave`.
          type: string
          enum: [leave]
        actor: {$ref: '#/components/schemas/ActorId'}

    FadedWaitAction:
      description: >-
        Lets one round pass. Only for when nobody can act.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `wait`.
          type: string
          enum: [wait]

    FadedEditAction:
      description: >-
        The GM changes the target's sheet, at any time, so that the change has steps and can be replayed.
        `set` changes some fields, and `sheet` replaces them all. The `id` is the target's, or left out. A
        change to one half of a grapple carries to the other.
      type: object
      additionalProperties: false
      required: [type, target]
      x-either: [sheet, set]
      properties:
        type:
          description: Always `edit`.
          type: string
          enum: [edit]
        target: {$ref: '#/components/schemas/TargetId'}
        sheet:
          $ref: '#/components/schemas/FadedSheet'
          x-go-type-skip-optional-pointer: true
          x-omitzero: true
        set: {$ref: '#/components/schemas/FadedPatch'}

    FadedUseRequest:
      description: A request to resolve `use`.
      type: object
      additionalProperties: false
      required: [actor, technique]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        targets: {$ref: '#/components/schemas/FadedTargets'}
        technique: {$ref: '#/components/schemas/TechniqueName'}
        lethal: {$ref: '#/components/schemas/FadedNewLethal'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedUseResult:
      description: A resolved `use`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done, hit, miss, fizzled, activated, grabbed, item_taken, broke_free, missed, still_held, held, pinned, thrown, dragged, released, success, failure]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        knockback: {$ref: '#/components/schemas/FadedKnockbackMove'}
        collision_damage: {$ref: '#/components/schemas/FadedCollisionDamage'}
        obstacle_damage: {$ref: '#/components/schemas/FadedObstacleDamage'}
        target_damage: {$ref: '#/components/schemas/FadedTargetDamage'}
        move: {$ref: '#/components/schemas/FadedDragMove'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        targets: {$ref: '#/components/schemas/FadedTargets'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedUseOddsRequest:
      description: A request for the odds of `use`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, technique]
      properties:
        actor: {$ref: '#/components/schemas/FadedSheet'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        targets: {$ref: '#/components/schemas/FadedTargets'}
        technique: {$ref: '#/components/schemas/TechniqueName'}
        lethal: {$ref: '#/components/schemas/FadedNewLethal'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        include: {$ref: '#/components/schemas/Include'}

    FadedUseAction:
      description: >-
        Takes one of the actor's `techniques`, with the same dice, outcome and sheets as its action spelt out.
        `target`, `lethal`, `obstacle_at` and, in an encounter, `abort` and `obstacle` apply where that action
        takes them, and `modifiers` are added to its own.
      type: object
      additionalProperties: false
      required: [type, actor, technique]
      properties:
        type:
          description: Always `use`.
          type: string
          enum: [use]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        targets: {$ref: '#/components/schemas/TargetIds'}
        technique: {$ref: '#/components/schemas/TechniqueName'}
        lethal: {$ref: '#/components/schemas/FadedNewLethal'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        obstacle: {$ref: '#/components/schemas/FadedObstacle'}
        abort: {$ref: '#/components/schemas/FadedAbort'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedUsePlan:
      title: Use a technique
      description: '`use` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type, technique]
      properties:
        type:
          description: Always `use`.
          type: string
          enum: [use]
        actor: {$ref: '#/components/schemas/ActorId'}
        technique: {$ref: '#/components/schemas/TechniqueName'}
        lethal: {$ref: '#/components/schemas/FadedNewLethal'}
        obstacle_at: {$ref: '#/components/schemas/FadedObstacleAt'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedRestoreRequest:
      description: A request to resolve `restore`.
      type: object
      additionalProperties: false
      required: [target]
      properties:
        target: {$ref: '#/components/schemas/FadedSheet'}
        amount: {$ref: '#/components/schemas/RestoreAmount'}
        pool: {$ref: '#/components/schemas/FadedPool'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedRestoreResult:
      description: A resolved `restore`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        target: {$ref: '#/components/schemas/FadedSheet'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedRestoreAction:
      description: >-
        The GM heals the target by an `amount`, and its state follows. A `pool` alone is filled. With neither,
        the sheet is fresh: full pools, no condition and no count.
      type: object
      additionalProperties: false
      required: [type, target]
      properties:
        type:
          description: Always `restore`.
          type: string
          enum: [restore]
        target: {$ref: '#/components/schemas/TargetId'}
        amount: {$ref: '#/components/schemas/RestoreAmount'}
        pool: {$ref: '#/components/schemas/FadedPool'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    FadedAnswerAction:
      description: >-
        Answers the question that the actor is asked. With nothing more it declines, or keeps to the standing
        order. It takes the rolls that the waiting action has yet to make, and once nobody else is asked it
        has that action's result.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `answer`.
          type: string
          enum: [answer]
        actor: {$ref: '#/components/schemas/ActorId'}
        maneuver: {$ref: '#/components/schemas/FadedAbortManeuver'}
        reiatsu: {$ref: '#/components/schemas/FadedAbortReiatsu'}
        absorb: {$ref: '#/components/schemas/Soak'}

    FadedCombatants:
      title: Combatants
      description: The sheets of everyone in the fight.
      type: array
      minItems: 1
      maxItems: 200
      items: {$ref: '#/components/schemas/FadedSheet'}

    FadedTargets:
      title: Targets
      description: The sheets of the targets. An Envious spell with none is cast on oneself.
      type: array
      maxItems: 20
      items: {$ref: '#/components/schemas/FadedSheet'}

    FadedTechniqueAction:
      title: Action
      description: What a technique does, written as a tactic is. Give it no actor and no target.
      oneOf:
        - {$ref: '#/components/schemas/FadedAttackPlan'}
        - {$ref: '#/components/schemas/FadedPowerPlan'}
        - {$ref: '#/components/schemas/FadedGatherPlan'}
        - {$ref: '#/components/schemas/FadedGrabPlan'}
        - {$ref: '#/components/schemas/FadedBreakFreePlan'}
        - {$ref: '#/components/schemas/FadedGrapplePlan'}
        - {$ref: '#/components/schemas/FadedMovePlan'}
        - {$ref: '#/components/schemas/FadedDefendPlan'}
        - {$ref: '#/components/schemas/FadedRestPlan'}
        - {$ref: '#/components/schemas/FadedPassPlan'}
        - {$ref: '#/components/schemas/FadedOtherPlan'}
      discriminator:
        propertyName: type
        mapping:
          attack: '#/components/schemas/FadedAttackPlan'
          power: '#/components/schemas/FadedPowerPlan'
          gather: '#/components/schemas/FadedGatherPlan'
          grab: '#/components/schemas/FadedGrabPlan'
          break-free: '#/components/schemas/FadedBreakFreePlan'
          grapple: '#/components/schemas/FadedGrapplePlan'
          move: '#/components/schemas/FadedMovePlan'
          defend: '#/components/schemas/FadedDefendPlan'
          rest: '#/components/schemas/FadedRestPlan'
          pass: '#/components/schemas/FadedPassPlan'
          other: '#/components/schemas/FadedOtherPlan'

    FadedTechnique:
      title: Technique
      description: A named weapon, spell or move, which `use` takes.
      type: object
      additionalProperties: false
      required: [name, action]
      properties:
        name: {$ref: '#/components/schemas/TechniqueName'}
        action: {$ref: '#/components/schemas/FadedTechniqueAction'}
        item: {$ref: '#/components/schemas/TechniqueItem'}
        uses: {$ref: '#/components/schemas/TechniqueUses'}
        used: {$ref: '#/components/schemas/TechniqueUsed'}
        aim: {$ref: '#/components/schemas/TechniqueAim'}
        then:
          title: Then
          description: >-
            What follows its success, once for each target, as part of the same action. In their roles, `$actor` is
            its user and `$target` that target.
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/FadedFollowUp'}
          x-advanced: true

    FadedTechniques:
      title: Techniques
      description: Its weapons, spells and moves, each with its own name. They are checked when the sheet arrives.
      type: array
      maxItems: 20
      items: {$ref: '#/components/schemas/FadedTechnique'}

    FadedPatch:
      title: Set
      description: >-
        A JSON merge patch (RFC 7396) of a sheet: the fields to change, with `null` for any to remove. A list is
        replaced whole. Unless it names the `state`, that follows from the first pool.
      type: object
      maxProperties: 100
      additionalProperties: true
      x-patches: FadedSheet
      example: {neutral: true}

    FadedFollowUp:
      title: Action
      description: >-
        An action of the GM's that a technique or a cue holds. If it cannot be taken when its time comes, it is passed
        over. A `join` is on its owner's side and in their place unless it says otherwise, and is numbered if its id is
        taken. One action sets off at most 1,000, and sheets that bring sheets nest at most 3 deep.
      oneOf:
        - {$ref: '#/components/schemas/FadedDamageAction'}
        - {$ref: '#/components/schemas/FadedKnockbackAction'}
        - {$ref: '#/components/schemas/FadedCollisionAction'}
        - {$ref: '#/components/schemas/FadedCheckAction'}
        - {$ref: '#/components/schemas/FadedAddEffectAction'}
        - {$ref: '#/components/schemas/FadedEndEffectAction'}
        - {$ref: '#/components/schemas/FadedJoinAction'}
        - {$ref: '#/components/schemas/FadedLeaveAction'}
        - {$ref: '#/components/schemas/FadedEditAction'}
        - {$ref: '#/components/schemas/FadedRestoreAction'}
      discriminator:
        propertyName: type
        mapping:
          damage: '#/components/schemas/FadedDamageAction'
          knockback: '#/components/schemas/FadedKnockbackAction'
          collision: '#/components/schemas/FadedCollisionAction'
          check: '#/components/schemas/FadedCheckAction'
          add-effect: '#/components/schemas/FadedAddEffectAction'
          end-effect: '#/components/schemas/FadedEndEffectAction'
          join: '#/components/schemas/FadedJoinAction'
          leave: '#/components/schemas/FadedLeaveAction'
          edit: '#/components/schemas/FadedEditAction'
          restore: '#/components/schemas/FadedRestoreAction'

    FadedCue:
      title: Cue
      description: Something that happens once in an encounter, after the action or the turn that makes it true.
      type: object
      additionalProperties: false
      required: [when]
      properties:
        when: {$ref: '#/components/schemas/When'}
        say: {$ref: '#/components/schemas/Say'}
        do:
          title: Do
          description: What happens. In their roles, `$actor` is the sheet that has the cue.
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/FadedFollowUp'}
        fired: {$ref: '#/components/schemas/Fired'}

    FadedCues:
      title: Cues
      description: What happens when it is hurt, when a round comes, when its allies fall or when it strikes.
      type: array
      maxItems: 20
      items: {$ref: '#/components/schemas/FadedCue'}
      x-advanced: true

    FadedEffectName:
      title: Effect
      description: The name of an effect, matched exactly.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    FadedEffectDefense:
      title: Defense
      description: What it adds to its bearer's Defense.
      type: integer
      minimum: -100
      maximum: 100
      default: 0

    FadedEffectRounds:
      title: Rounds
      description: The rounds that it has left. The game's rule on effects says when it loses one.
      type: integer
      minimum: 1
      maximum: 1000
      default: 1

    FadedAdds:
      title: Adds
      description: >-
        What it adds to the sheet's numbers, by names such as `actions_per_phase`. The sheet keeps its own, and no
        sum goes past what a sheet could hold.
      type: object
      maxProperties: 50
      x-key-max-length: 120
      x-keys:
        - actions_per_phase
        - combat
        - defense
        - kidou_power
        - mental
        - physical
        - skills/body
        - skills/evasion
        - skills/fighting
        - skills/hakuda
        - skills/hohou
        - skills/kidou
        - skills/mind
        - skills/weapon
        - skills/zanjutsu
        - speed
      additionalProperties:
        title: Change
        description: What is added. Less than 0 takes away.
        type: integer
        minimum: -1000000
        maximum: 1000000
      example: {actions_per_phase: 1}

    FadedEffect:
      title: Effect
      description: Something that holds of a sheet for a while. A new one replaces one of the same name.
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: '#/components/schemas/FadedEffectName'}
        defense: {$ref: '#/components/schemas/FadedEffectDefense'}
        rounds: {$ref: '#/components/schemas/FadedEffectRounds'}
        lasting: {$ref: '#/components/schemas/Lasting'}
        adds: {$ref: '#/components/schemas/FadedAdds'}
        each_round: {$ref: '#/components/schemas/EachRound'}
        idle: {$ref: '#/components/schemas/Idle'}
        secret: {$ref: '#/components/schemas/Secret'}

    FadedEffects:
      title: Effects
      description: Its effects, each with its own name.
      type: array
      maxItems: 50
      items: {$ref: '#/components/schemas/FadedEffect'}
      x-advanced: true

    FadedAction:
      description: >-
        An action in an encounter, with its combatants named by id. `GET /v1/faded/rules` says which may be taken
        out of turn.
      oneOf:
        - {$ref: '#/components/schemas/FadedAttackAction'}
        - {$ref: '#/components/schemas/FadedPowerAction'}
        - {$ref: '#/components/schemas/FadedGatherAction'}
        - {$ref: '#/components/schemas/FadedReleaseAction'}
        - {$ref: '#/components/schemas/FadedGrabAction'}
        - {$ref: '#/components/schemas/FadedBreakFreeAction'}
        - {$ref: '#/components/schemas/FadedGrappleAction'}
        - {$ref: '#/components/schemas/FadedDamageAction'}
        - {$ref: '#/components/schemas/FadedKnockbackAction'}
        - {$ref: '#/components/schemas/FadedCollisionAction'}
        - {$ref: '#/components/schemas/FadedCheckAction'}
        - {$ref: '#/components/schemas/FadedMoveAction'}
        - {$ref: '#/components/schemas/FadedDefendAction'}
        - {$ref: '#/components/schemas/FadedRestAction'}
        - {$ref: '#/components/schemas/FadedHealAction'}
        - {$ref: '#/components/schemas/FadedPassAction'}
        - {$ref: '#/components/schemas/FadedOtherAction'}
        - {$ref: '#/components/schemas/FadedAddEffectAction'}
        - {$ref: '#/components/schemas/FadedEndEffectAction'}
        - {$ref: '#/components/schemas/FadedJoinAction'}
        - {$ref: '#/components/schemas/FadedLeaveAction'}
        - {$ref: '#/components/schemas/FadedWaitAction'}
        - {$ref: '#/components/schemas/FadedEditAction'}
        - {$ref: '#/components/schemas/FadedUseAction'}
        - {$ref: '#/components/schemas/FadedRestoreAction'}
        - {$ref: '#/components/schemas/FadedAnswerAction'}
      discriminator:
        propertyName: type
        mapping:
          attack: '#/components/schemas/FadedAttackAction'
          power: '#/components/schemas/FadedPowerAction'
          gather: '#/components/schemas/FadedGatherAction'
          release: '#/components/schemas/FadedReleaseAction'
          grab: '#/components/schemas/FadedGrabAction'
          break-free: '#/components/schemas/FadedBreakFreeAction'
          grapple: '#/components/schemas/FadedGrappleAction'
          damage: '#/components/schemas/FadedDamageAction'
          knockback: '#/components/schemas/FadedKnockbackAction'
          collision: '#/components/schemas/FadedCollisionAction'
          check: '#/components/schemas/FadedCheckAction'
          move: '#/components/schemas/FadedMoveAction'
          defend: '#/components/schemas/FadedDefendAction'
          rest: '#/components/schemas/FadedRestAction'
          heal: '#/components/schemas/FadedHealAction'
          pass: '#/components/schemas/FadedPassAction'
          other: '#/components/schemas/FadedOtherAction'
          add-effect: '#/components/schemas/FadedAddEffectAction'
          end-effect: '#/components/schemas/FadedEndEffectAction'
          join: '#/components/schemas/FadedJoinAction'
          leave: '#/components/schemas/FadedLeaveAction'
          wait: '#/components/schemas/FadedWaitAction'
          edit: '#/components/schemas/FadedEditAction'
          use: '#/components/schemas/FadedUseAction'
          restore: '#/components/schemas/FadedRestoreAction'
          answer: '#/components/schemas/FadedAnswerAction'

    FadedEncounter:
      description: >-
        The whole state of a fight, and the caller's save file. Its `rulings` and the fields of its sheets may
        be edited, though only `edit` can be replayed. To add or remove a sheet, use `join` and `leave`.
      type: object
      additionalProperties: false
      required: [format, system, step, rulings, combatants, clock]
      properties:
        format: {$ref: '#/components/schemas/EncounterFormat'}
        system:
          description: An encounter goes back to the game that it came from, and this route is for `faded`.
          type: string
          enum: [faded]
        step: {$ref: '#/components/schemas/EncounterStep'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        combatants:
          description: The sheets, in the order in which they came.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/FadedSheet'}
        clock: {$ref: '#/components/schemas/FadedClock'}
        pending: {$ref: '#/components/schemas/FadedPending'}
      x-read-first: [format, system]

    FadedPending:
      description: >-
        An action that waits for an answer, and all that has been settled about it. The sheets are as they were
        before it. `fired` is a prepared action that goes first, and has met a question of its own. Send it back
        as it came, or remove it whole to drop the action.
      type: object
      additionalProperties: false
      required: [action]
      properties:
        action: {$ref: '#/components/schemas/FadedAction'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        rolled: {$ref: '#/components/schemas/Rolled'}
        begun: {$ref: '#/components/schemas/Begun'}
        decide: {$ref: '#/components/schemas/Decide'}
        declined: {$ref: '#/components/schemas/Declined'}
        fired: {$ref: '#/components/schemas/FadedAttempt'}

    FadedAttempt:
      description: An action, and all that has been settled about it.
      type: object
      additionalProperties: false
      required: [action]
      properties:
        action: {$ref: '#/components/schemas/FadedAction'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        rolled: {$ref: '#/components/schemas/Rolled'}
        begun: {$ref: '#/components/schemas/Begun'}
        decide: {$ref: '#/components/schemas/Decide'}
        declined: {$ref: '#/components/schemas/Declined'}

    FadedEncounterResult:
      description: >-
        The result of an action as its own route gives it, with the encounter in place of the sheets. Its
        steps also tell what the clock did. `action` is how any `command` was read.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, rulings, seed, turn, encounter]
      properties:
        action: {$ref: '#/components/schemas/FadedAction'}
        outcome:
          description: How it ended.
          type: string
          enum: [done, hit, miss, fizzled, activated, grabbed, item_taken, broke_free, missed, still_held, held, pinned, thrown, dragged, released, success, failure, pending]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        knockback: {$ref: '#/components/schemas/FadedKnockbackMove'}
        collision_damage: {$ref: '#/components/schemas/FadedCollisionDamage'}
        obstacle_damage: {$ref: '#/components/schemas/FadedObstacleDamage'}
        target_damage: {$ref: '#/components/schemas/FadedTargetDamage'}
        move: {$ref: '#/components/schemas/FadedDragMove'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        turn: {$ref: '#/components/schemas/FadedTurn'}
        encounter: {$ref: '#/components/schemas/FadedEncounter'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        warnings: {$ref: '#/components/schemas/Warnings'}
        text: {$ref: '#/components/schemas/Text'}

    FadedStartRequest:
      description: A request to start a fight.
      type: object
      additionalProperties: false
      required: [combatants]
      properties:
        combatants: {$ref: '#/components/schemas/FadedCombatants'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedActRequest:
      description: A request to go on with a fight.
      type: object
      additionalProperties: false
      required: [encounter]
      properties:
        encounter: {$ref: '#/components/schemas/FadedEncounter'}
        action: {$ref: '#/components/schemas/FadedAction'}
        command: {$ref: '#/components/schemas/Command'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        decide: {$ref: '#/components/schemas/Decide'}
        as: {$ref: '#/components/schemas/As'}
        may: {$ref: '#/components/schemas/May'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedActOddsRequest:
      description: A request for the odds of an action in a fight. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [encounter, action]
      properties:
        encounter: {$ref: '#/components/schemas/FadedEncounter'}
        action: {$ref: '#/components/schemas/FadedAction'}
        include: {$ref: '#/components/schemas/Include'}

    FadedOptionsRequest:
      description: A request for a menu. `shrewd`, `runs`, `max_rounds` and `seed` are for `advise`.
      type: object
      additionalProperties: false
      required: [encounter]
      properties:
        encounter: {$ref: '#/components/schemas/FadedEncounter'}
        actor: {$ref: '#/components/schemas/MenuActor'}
        targets: {$ref: '#/components/schemas/MenuTargets'}
        audience: {$ref: '#/components/schemas/MenuAudience'}
        action: {$ref: '#/components/schemas/FadedAction'}
        command: {$ref: '#/components/schemas/Command'}
        as: {$ref: '#/components/schemas/As'}
        may: {$ref: '#/components/schemas/May'}
        advise: {$ref: '#/components/schemas/Advise'}
        shrewd: {$ref: '#/components/schemas/Shrewd'}
        runs: {$ref: '#/components/schemas/AdviceRuns'}
        max_rounds: {$ref: '#/components/schemas/MaxRounds'}
        seed: {$ref: '#/components/schemas/Seed'}

    FadedScriptEntry:
      description: One `action` or `command` of a script, with any dice that were thrown for it and any decisions.
      type: object
      additionalProperties: false
      x-either: [action, command]
      properties:
        action:
          $ref: '#/components/schemas/FadedAction'
          x-go-type-skip-optional-pointer: true
          x-omitzero: true
        command: {$ref: '#/components/schemas/Command'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        decide: {$ref: '#/components/schemas/Decide'}

    FadedPlayRequest:
      description: A request to take many actions in a fight.
      type: object
      additionalProperties: false
      required: [encounter]
      properties:
        encounter: {$ref: '#/components/schemas/FadedEncounter'}
        script:
          title: Script
          description: The actions to take, in order.
          type: array
          maxItems: 500
          items: {$ref: '#/components/schemas/FadedScriptEntry'}
        partial: {$ref: '#/components/schemas/Partial'}
        auto: {$ref: '#/components/schemas/AutoSides'}
        as: {$ref: '#/components/schemas/As'}
        may: {$ref: '#/components/schemas/May'}
        seed: {$ref: '#/components/schemas/Seed'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    FadedPlayed:
      description: >-
        An action, and what `encounter/act` would have answered with the same seed, less `encounter`, `turn`,
        `seed` and `board`. Its `public` has only a summary and steps.
      type: object
      additionalProperties: false
      required: [action, outcome, summary, steps, rulings]
      properties:
        action: {$ref: '#/components/schemas/FadedAction'}
        outcome:
          description: How it ended.
          type: string
          enum: [done, hit, miss, fizzled, activated, grabbed, item_taken, broke_free, missed, still_held, held, pinned, thrown, dragged, released, success, failure, pending]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        knockback: {$ref: '#/components/schemas/FadedKnockbackMove'}
        collision_damage: {$ref: '#/components/schemas/FadedCollisionDamage'}
        obstacle_damage: {$ref: '#/components/schemas/FadedObstacleDamage'}
        target_damage: {$ref: '#/components/schemas/FadedTargetDamage'}
        move: {$ref: '#/components/schemas/FadedDragMove'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}

    FadedPlayResult:
      description: What was played. `board` is as it stands at the end, and `public` tells every action in turn.
      type: object
      additionalProperties: false
      required: [results, stopped, turn, encounter, seed]
      properties:
        results:
          description: The script's actions, then those that Referee chose.
          type: array
          maxItems: 500
          items: {$ref: '#/components/schemas/FadedPlayed'}
        stopped: {$ref: '#/components/schemas/Stopped'}
        refusal: {$ref: '#/components/schemas/ScriptRefusal'}
        turn: {$ref: '#/components/schemas/FadedTurn'}
        encounter: {$ref: '#/components/schemas/FadedEncounter'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    FadedTactic:
      description: >-
        An action for a simulated combatant to repeat, or `auto`. Give it no target: `targeting` picks one each
        time.
      oneOf:
        - {$ref: '#/components/schemas/FadedAttackPlan'}
        - {$ref: '#/components/schemas/FadedPowerPlan'}
        - {$ref: '#/components/schemas/FadedGatherPlan'}
        - {$ref: '#/components/schemas/FadedGrabPlan'}
        - {$ref: '#/components/schemas/FadedBreakFreePlan'}
        - {$ref: '#/components/schemas/FadedGrapplePlan'}
        - {$ref: '#/components/schemas/FadedMovePlan'}
        - {$ref: '#/components/schemas/FadedDefendPlan'}
        - {$ref: '#/components/schemas/FadedRestPlan'}
        - {$ref: '#/components/schemas/FadedPassPlan'}
        - {$ref: '#/components/schemas/FadedOtherPlan'}
        - {$ref: '#/components/schemas/FadedUsePlan'}
        - {$ref: '#/components/schemas/AutoPlan'}
      discriminator:
        propertyName: type
        mapping:
          attack: '#/components/schemas/FadedAttackPlan'
          power: '#/components/schemas/FadedPowerPlan'
          gather: '#/components/schemas/FadedGatherPlan'
          grab: '#/components/schemas/FadedGrabPlan'
          break-free: '#/components/schemas/FadedBreakFreePlan'
          grapple: '#/components/schemas/FadedGrapplePlan'
          move: '#/components/schemas/FadedMovePlan'
          defend: '#/components/schemas/FadedDefendPlan'
          rest: '#/components/schemas/FadedRestPlan'
          pass: '#/components/schemas/FadedPassPlan'
          other: '#/components/schemas/FadedOtherPlan'
          use: '#/components/schemas/FadedUsePlan'
          auto: '#/components/schemas/AutoPlan'

    FadedTactics:
      title: Tactics
      description: >-
        What each combatant does, by id. Left out, `auto` for a sheet with techniques or orders, and an unarmed
        attack for any other.
      type: object
      maxProperties: 200
      x-key-max-length: 100
      additionalProperties: {$ref: '#/components/schemas/FadedTactic'}

    FadedSimulateRequest:
      description: A request to simulate a fight. It needs either `combatants` or an `encounter`.
      type: object
      additionalProperties: false
      properties:
        combatants: {$ref: '#/components/schemas/FadedCombatants'}
        encounter: {$ref: '#/components/schemas/FadedEncounter'}
        tactics: {$ref: '#/components/schemas/FadedTactics'}
        targeting: {$ref: '#/components/schemas/Targeting'}
        shrewd: {$ref: '#/components/schemas/Shrewd'}
        runs: {$ref: '#/components/schemas/Runs'}
        max_rounds: {$ref: '#/components/schemas/MaxRounds'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        include: {$ref: '#/components/schemas/Include'}

    FadedBalanceRequest:
      description: A request to tune a fight. It needs either `combatants` or an `encounter`.
      type: object
      additionalProperties: false
      required: [side, vary]
      properties:
        combatants: {$ref: '#/components/schemas/FadedCombatants'}
        encounter: {$ref: '#/components/schemas/FadedEncounter'}
        tactics: {$ref: '#/components/schemas/FadedTactics'}
        targeting: {$ref: '#/components/schemas/Targeting'}
        shrewd: {$ref: '#/components/schemas/Shrewd'}
        runs: {$ref: '#/components/schemas/Runs'}
        max_rounds: {$ref: '#/components/schemas/MaxRounds'}
        rulings: {$ref: '#/components/schemas/FadedRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        include: {$ref: '#/components/schemas/Include'}
        side: {$ref: '#/components/schemas/BalanceSide'}
        aim: {$ref: '#/components/schemas/Aim'}
        vary: {$ref: '#/components/schemas/Vary'}

    FadedImported:
      description: What a table held.
      type: object
      additionalProperties: false
      required: [sheets, ignored]
      properties:
        sheets:
          description: The sheets, in the table's order. Each is valid in any request.
          type: array
          minItems: 1
          maxItems: 1000
          items: {$ref: '#/components/schemas/FadedSheet'}
        ignored: {$ref: '#/components/schemas/Ignored'}

    EnviousAttackRequest:
      description: A request to resolve `attack`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        weapon: {$ref: '#/components/schemas/EnviousWeapon'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        attribute: {$ref: '#/components/schemas/EnviousAttribute'}
        skill: {$ref: '#/components/schemas/EnviousSkill'}
        damage_type: {$ref: '#/components/schemas/EnviousDamageType'}
        weapon_damage: {$ref: '#/components/schemas/EnviousWeaponDamage'}
        range: {$ref: '#/components/schemas/EnviousRange'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousAttackResult:
      description: A resolved `attack`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, cv, steps, actor, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [hit, miss]
          x-setbacks: [miss]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousAttackOddsRequest:
      description: A request for the odds of `attack`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        weapon: {$ref: '#/components/schemas/EnviousWeapon'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        attribute: {$ref: '#/components/schemas/EnviousAttribute'}
        skill: {$ref: '#/components/schemas/EnviousSkill'}
        damage_type: {$ref: '#/components/schemas/EnviousDamageType'}
        weapon_damage: {$ref: '#/components/schemas/EnviousWeaponDamage'}
        range: {$ref: '#/components/schemas/EnviousRange'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousAttackAction:
      description: >-
        The weapon's check, then 2d6 less the target's Defense. `attribute`, `skill`, `damage_type`,
        `weapon_damage` and `range` override the weapon table.
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          description: Always `attack`.
          type: string
          enum: [attack]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        weapon: {$ref: '#/components/schemas/EnviousWeapon'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        attribute: {$ref: '#/components/schemas/EnviousAttribute'}
        skill: {$ref: '#/components/schemas/EnviousSkill'}
        damage_type: {$ref: '#/components/schemas/EnviousDamageType'}
        weapon_damage: {$ref: '#/components/schemas/EnviousWeaponDamage'}
        range: {$ref: '#/components/schemas/EnviousRange'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousAttackPlan:
      title: Attack
      description: '`attack` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `attack`.
          type: string
          enum: [attack]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        weapon: {$ref: '#/components/schemas/EnviousWeapon'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        attribute: {$ref: '#/components/schemas/EnviousAttribute'}
        skill: {$ref: '#/components/schemas/EnviousSkill'}
        damage_type: {$ref: '#/components/schemas/EnviousDamageType'}
        weapon_damage: {$ref: '#/components/schemas/EnviousWeaponDamage'}
        range: {$ref: '#/components/schemas/EnviousRange'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousGrabRequest:
      description: A request to resolve `grab`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        reach: {$ref: '#/components/schemas/EnviousReach'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousGrabResult:
      description: A resolved `grab`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, cv, steps, actor, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [grabbed, missed]
          x-setbacks: [missed]
        summary: {$ref: '#/components/schemas/Summary'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousGrabOddsRequest:
      description: A request for the odds of `grab`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        reach: {$ref: '#/components/schemas/EnviousReach'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousGrabAction:
      description: >-
        A check of Dexterity + Brawl. Neither may be in a grapple.
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          description: Always `grab`.
          type: string
          enum: [grab]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        reach: {$ref: '#/components/schemas/EnviousReach'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousGrabPlan:
      title: Grab
      description: '`grab` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `grab`.
          type: string
          enum: [grab]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        reach: {$ref: '#/components/schemas/EnviousReach'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousBreakFreeRequest:
      description: A request to resolve `break-free`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousBreakFreeResult:
      description: A resolved `break-free`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, actor, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [broke_free, still_held]
          x-setbacks: [still_held]
        summary: {$ref: '#/components/schemas/Summary'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousBreakFreeOddsRequest:
      description: A request for the odds of `break-free`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousBreakFreeAction:
      description: >-
        The actor is held by the target, and makes a check of Dexterity + Brawl.
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          description: Always `break-free`.
          type: string
          enum: [break-free]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousBreakFreePlan:
      title: Break free
      description: '`break-free` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `break-free`.
          type: string
          enum: [break-free]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousHideRequest:
      description: A request to resolve `hide`.
      type: object
      additionalProperties: false
      required: [actor, place]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        place: {$ref: '#/components/schemas/EnviousHidingPlace'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousHideResult:
      description: A resolved `hide`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, cv, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [success, failure]
          x-setbacks: [failure]
        summary: {$ref: '#/components/schemas/Summary'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousHideOddsRequest:
      description: A request for the odds of `hide`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, place]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        place: {$ref: '#/components/schemas/EnviousHidingPlace'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousHideAction:
      description: >-
        A check of Dexterity + Stealth, in a place that the actor has not used. Not in a grapple.
      type: object
      additionalProperties: false
      required: [type, actor, place]
      properties:
        type:
          description: Always `hide`.
          type: string
          enum: [hide]
        actor: {$ref: '#/components/schemas/ActorId'}
        place: {$ref: '#/components/schemas/EnviousHidingPlace'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousHidePlan:
      title: Hide
      description: '`hide` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type, place]
      properties:
        type:
          description: Always `hide`.
          type: string
          enum: [hide]
        actor: {$ref: '#/components/schemas/ActorId'}
        place: {$ref: '#/components/schemas/EnviousHidingPlace'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousDistractRequest:
      description: A request to resolve `distract`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousDistractResult:
      description: A resolved `distract`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, cv, steps, actor, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [success, failure]
          x-setbacks: [failure]
        summary: {$ref: '#/components/schemas/Summary'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousDistractOddsRequest:
      description: A request for the odds of `distract`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousDistractAction:
      description: >-
        The actor rolls under the target's Charisma + Insight. Success sets the target's `distracted_by`.
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          description: Always `distract`.
          type: string
          enum: [distract]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousDistractPlan:
      title: Distract
      description: '`distract` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `distract`.
          type: string
          enum: [distract]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousGuardRequest:
      description: A request to resolve `guard`.
      type: object
      additionalProperties: false
      required: [actor]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousGuardResult:
      description: A resolved `guard`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousGuardAction:
      description: >-
        Adds 1 to the actor's `guard`, up to 2.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `guard`.
          type: string
          enum: [guard]
        actor: {$ref: '#/components/schemas/ActorId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousGuardPlan:
      title: Guard
      description: '`guard` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `guard`.
          type: string
          enum: [guard]
        actor: {$ref: '#/components/schemas/ActorId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousStabiliseRequest:
      description: A request to resolve `stabilise`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousStabiliseResult:
      description: A resolved `stabilise`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, cv, steps, actor, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [success, failure]
          x-setbacks: [failure]
        summary: {$ref: '#/components/schemas/Summary'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousStabiliseOddsRequest:
      description: A request for the odds of `stabilise`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, target]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousStabiliseAction:
      description: >-
        A check of Intelligence + Medicine makes a target who is bleeding out stable, at 1 Health. If both
        have a `position`, they must be within 1 m.
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          description: Always `stabilise`.
          type: string
          enum: [stabilise]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousStabilisePlan:
      title: Stabilise
      description: '`stabilise` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `stabilise`.
          type: string
          enum: [stabilise]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousCastRequest:
      description: A request to resolve `cast`.
      type: object
      additionalProperties: false
      required: [actor, status]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        targets: {$ref: '#/components/schemas/EnviousTargets'}
        status: {$ref: '#/components/schemas/EnviousStatus'}
        willing: {$ref: '#/components/schemas/EnviousWilling'}
        harm: {$ref: '#/components/schemas/EnviousHarm'}
        effect: {$ref: '#/components/schemas/EnviousEffect'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        distance_value: {$ref: '#/components/schemas/EnviousDistanceValue'}
        time_value: {$ref: '#/components/schemas/EnviousTimeValue'}
        repeat_value: {$ref: '#/components/schemas/EnviousRepeatValue'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousCastResult:
      description: A resolved `cast`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, cv, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [success, failure]
          x-setbacks: [failure]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        consequences: {$ref: '#/components/schemas/EnviousConsequences'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        targets: {$ref: '#/components/schemas/EnviousTargets'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousCastOddsRequest:
      description: A request for the odds of `cast`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, status]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        targets: {$ref: '#/components/schemas/EnviousTargets'}
        status: {$ref: '#/components/schemas/EnviousStatus'}
        willing: {$ref: '#/components/schemas/EnviousWilling'}
        harm: {$ref: '#/components/schemas/EnviousHarm'}
        effect: {$ref: '#/components/schemas/EnviousEffect'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        distance_value: {$ref: '#/components/schemas/EnviousDistanceValue'}
        time_value: {$ref: '#/components/schemas/EnviousTimeValue'}
        repeat_value: {$ref: '#/components/schemas/EnviousRepeatValue'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousCastAction:
      description: >-
        5d6 under Magic + the status + the three values + 6 on oneself, 5 on a willing target, or 6 less every
        target's resisting stat. `damage` is the sum over all targets.
      type: object
      additionalProperties: false
      required: [type, actor, status]
      properties:
        type:
          description: Always `cast`.
          type: string
          enum: [cast]
        actor: {$ref: '#/components/schemas/ActorId'}
        targets: {$ref: '#/components/schemas/TargetIds'}
        status: {$ref: '#/components/schemas/EnviousStatus'}
        willing: {$ref: '#/components/schemas/EnviousWilling'}
        harm: {$ref: '#/components/schemas/EnviousHarm'}
        effect: {$ref: '#/components/schemas/EnviousEffect'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        distance_value: {$ref: '#/components/schemas/EnviousDistanceValue'}
        time_value: {$ref: '#/components/schemas/EnviousTimeValue'}
        repeat_value: {$ref: '#/components/schemas/EnviousRepeatValue'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousCastPlan:
      title: Cast a spell
      description: '`cast` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type, status]
      properties:
        type:
          description: Always `cast`.
          type: string
          enum: [cast]
        actor: {$ref: '#/components/schemas/ActorId'}
        targets: {$ref: '#/components/schemas/TargetIds'}
        status: {$ref: '#/components/schemas/EnviousStatus'}
        willing: {$ref: '#/components/schemas/EnviousWilling'}
        harm: {$ref: '#/components/schemas/EnviousHarm'}
        effect: {$ref: '#/components/schemas/EnviousEffect'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        distance_value: {$ref: '#/components/schemas/EnviousDistanceValue'}
        time_value: {$ref: '#/components/schemas/EnviousTimeValue'}
        repeat_value: {$ref: '#/components/schemas/EnviousRepeatValue'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousModifyRequest:
      description: A request to resolve `modify`.
      type: object
      additionalProperties: false
      required: [actor, status, size_value]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        weapon: {$ref: '#/components/schemas/EnviousWeapon'}
        status: {$ref: '#/components/schemas/EnviousStatus'}
        size_value: {$ref: '#/components/schemas/EnviousSizeValue'}
        other_values: {$ref: '#/components/schemas/EnviousOtherValues'}
        effect: {$ref: '#/components/schemas/EnviousEffect'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousModifyResult:
      description: A resolved `modify`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, cv, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [success, failure]
          x-setbacks: [failure]
        summary: {$ref: '#/components/schemas/Summary'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousModifyOddsRequest:
      description: A request for the odds of `modify`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, status, size_value]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        weapon: {$ref: '#/components/schemas/EnviousWeapon'}
        status: {$ref: '#/components/schemas/EnviousStatus'}
        size_value: {$ref: '#/components/schemas/EnviousSizeValue'}
        other_values: {$ref: '#/components/schemas/EnviousOtherValues'}
        effect: {$ref: '#/components/schemas/EnviousEffect'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousModifyAction:
      description: >-
        5d6 under the status + `size_value` + 6 + `other_values`. Success adds a modification for one use, of
        the status's type if that is a damage type.
      type: object
      additionalProperties: false
      required: [type, actor, status, size_value]
      properties:
        type:
          description: Always `modify`.
          type: string
          enum: [modify]
        actor: {$ref: '#/components/schemas/ActorId'}
        weapon: {$ref: '#/components/schemas/EnviousWeapon'}
        status: {$ref: '#/components/schemas/EnviousStatus'}
        size_value: {$ref: '#/components/schemas/EnviousSizeValue'}
        other_values: {$ref: '#/components/schemas/EnviousOtherValues'}
        effect: {$ref: '#/components/schemas/EnviousEffect'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousModifyPlan:
      title: Modify a weapon
      description: '`modify` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type, status, size_value]
      properties:
        type:
          description: Always `modify`.
          type: string
          enum: [modify]
        actor: {$ref: '#/components/schemas/ActorId'}
        weapon: {$ref: '#/components/schemas/EnviousWeapon'}
        status: {$ref: '#/components/schemas/EnviousStatus'}
        size_value: {$ref: '#/components/schemas/EnviousSizeValue'}
        other_values: {$ref: '#/components/schemas/EnviousOtherValues'}
        effect: {$ref: '#/components/schemas/EnviousEffect'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousDamageRequest:
      description: A request to resolve `damage`.
      type: object
      additionalProperties: false
      properties:
        target: {$ref: '#/components/schemas/EnviousSheet'}
        targets: {$ref: '#/components/schemas/EnviousTargets'}
        amount: {$ref: '#/components/schemas/Amount'}
        dice: {$ref: '#/components/schemas/Dice'}
        damage_type: {$ref: '#/components/schemas/EnviousDamageType'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        ignore_defense: {$ref: '#/components/schemas/IgnoreDefense'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousDamageResult:
      description: A resolved `damage`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, steps, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        targets: {$ref: '#/components/schemas/EnviousTargets'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousDamageOddsRequest:
      description: A request for the odds of `damage`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      properties:
        target: {$ref: '#/components/schemas/EnviousSheet'}
        targets: {$ref: '#/components/schemas/EnviousTargets'}
        amount: {$ref: '#/components/schemas/Amount'}
        dice: {$ref: '#/components/schemas/Dice'}
        damage_type: {$ref: '#/components/schemas/EnviousDamageType'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        ignore_defense: {$ref: '#/components/schemas/IgnoreDefense'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousDamageAction:
      description: >-
        One blow of either `amount` or `dice`, such as a trap or a mishap, to the `target` or to each of
        `targets`. The dice are rolled once, and `damage` is the sum over all targets.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `damage`.
          type: string
          enum: [damage]
        target: {$ref: '#/components/schemas/TargetId'}
        targets: {$ref: '#/components/schemas/TargetIds'}
        amount: {$ref: '#/components/schemas/Amount'}
        dice: {$ref: '#/components/schemas/Dice'}
        damage_type: {$ref: '#/components/schemas/EnviousDamageType'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}
        ignore_defense: {$ref: '#/components/schemas/IgnoreDefense'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousFallRequest:
      description: A request to resolve `fall`.
      type: object
      additionalProperties: false
      required: [actor, metres]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        metres: {$ref: '#/components/schemas/EnviousFallMetres'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousFallResult:
      description: A resolved `fall`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousFallOddsRequest:
      description: A request for the odds of `fall`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, metres]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        metres: {$ref: '#/components/schemas/EnviousFallMetres'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousFallAction:
      description: >-
        2d6 for each full 10 m, each less the actor's Defense, summed into one blow.
      type: object
      additionalProperties: false
      required: [type, actor, metres]
      properties:
        type:
          description: Always `fall`.
          type: string
          enum: [fall]
        actor: {$ref: '#/components/schemas/ActorId'}
        metres: {$ref: '#/components/schemas/EnviousFallMetres'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousHoldBreathRequest:
      description: A request to resolve `hold-breath`.
      type: object
      additionalProperties: false
      required: [actor, minutes]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        minutes: {$ref: '#/components/schemas/EnviousMinutes'}
        after: {$ref: '#/components/schemas/EnviousAfter'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousHoldBreathResult:
      description: A resolved `hold-breath`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, damage, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousHoldBreathAction:
      description: >-
        Each minute past Vitality is a check of Vitality + Survival, and a failure is 2d6 that ignores
        Defense. It stops when the actor's state changes.
      type: object
      additionalProperties: false
      required: [type, actor, minutes]
      properties:
        type:
          description: Always `hold-breath`.
          type: string
          enum: [hold-breath]
        actor: {$ref: '#/components/schemas/ActorId'}
        minutes: {$ref: '#/components/schemas/EnviousMinutes'}
        after: {$ref: '#/components/schemas/EnviousAfter'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousCheckRequest:
      description: A request to resolve `check`.
      type: object
      additionalProperties: false
      required: [actor]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        attribute: {$ref: '#/components/schemas/EnviousAttribute'}
        skills: {$ref: '#/components/schemas/EnviousCheckSkills'}
        speciality: {$ref: '#/components/schemas/EnviousSpeciality'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousCheckResult:
      description: A resolved `check`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, cv, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [success, failure]
          x-setbacks: [failure]
        summary: {$ref: '#/components/schemas/Summary'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousCheckOddsRequest:
      description: A request for the odds of `check`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        attribute: {$ref: '#/components/schemas/EnviousAttribute'}
        skills: {$ref: '#/components/schemas/EnviousCheckSkills'}
        speciality: {$ref: '#/components/schemas/EnviousSpeciality'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousCheckAction:
      description: >-
        2d6 under an attribute, up to three skills and a speciality.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `check`.
          type: string
          enum: [check]
        actor: {$ref: '#/components/schemas/ActorId'}
        attribute: {$ref: '#/components/schemas/EnviousAttribute'}
        skills: {$ref: '#/components/schemas/EnviousCheckSkills'}
        speciality: {$ref: '#/components/schemas/EnviousSpeciality'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousTurnOrderRequest:
      description: A request to resolve `turn-order`.
      type: object
      additionalProperties: false
      required: [combatants]
      properties:
        combatants: {$ref: '#/components/schemas/EnviousCombatants'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousTurnOrderResult:
      description: A resolved `turn-order`.
      type: object
      additionalProperties: false
      required: [outcome, summary, order, steps, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        order: {$ref: '#/components/schemas/TurnOrder'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousMoveAction:
      description: >-
        Moves up to the actor's speed, by `metres`, `to` a place or `toward` someone, and may change their
        posture and cover. Whoever they hold comes along. Dropping prone and nothing else costs no action. On
        a map, both leave their cover behind, and the distracted cannot move away from their distracter.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `move`.
          type: string
          enum: [move]
        actor: {$ref: '#/components/schemas/ActorId'}
        metres: {$ref: '#/components/schemas/EnviousMoveMetres'}
        to: {$ref: '#/components/schemas/EnviousDestination'}
        toward: {$ref: '#/components/schemas/EnviousToward'}
        prone: {$ref: '#/components/schemas/EnviousNewProne'}
        cover: {$ref: '#/components/schemas/EnviousNewCover'}

    EnviousMovePlan:
      title: Move
      description: '`move` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `move`.
          type: string
          enum: [move]
        actor: {$ref: '#/components/schemas/ActorId'}
        metres: {$ref: '#/components/schemas/EnviousMoveMetres'}
        to: {$ref: '#/components/schemas/EnviousDestination'}
        toward: {$ref: '#/components/schemas/EnviousToward'}
        prone: {$ref: '#/components/schemas/EnviousNewProne'}
        cover: {$ref: '#/components/schemas/EnviousNewCover'}

    EnviousGetItemAction:
      description: >-
        Gets an item from the actor's inventory, or takes it from a willing target within 1 m.
      type: object
      additionalProperties: false
      required: [type, actor, item]
      properties:
        type:
          description: Always `get-item`.
          type: string
          enum: [get-item]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        item: {$ref: '#/components/schemas/EnviousItem'}
        willing: {$ref: '#/components/schemas/EnviousWilling'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}

    EnviousGetItemPlan:
      title: Get an item
      description: '`get-item` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type, item]
      properties:
        type:
          description: Always `get-item`.
          type: string
          enum: [get-item]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        item: {$ref: '#/components/schemas/EnviousItem'}
        willing: {$ref: '#/components/schemas/EnviousWilling'}
        distance: {$ref: '#/components/schemas/EnviousDistance'}

    EnviousPrepareAction:
      description: >-
        Holds an action until a `trigger` fires it, or the actor's next turn begins.
      type: object
      additionalProperties: false
      required: [type, actor, trigger, action]
      properties:
        type:
          description: Always `prepare`.
          type: string
          enum: [prepare]
        actor: {$ref: '#/components/schemas/ActorId'}
        trigger: {$ref: '#/components/schemas/EnviousTrigger'}
        action: {$ref: '#/components/schemas/EnviousPlan'}

    EnviousEndTurnAction:
      description: >-
        Gives up the rest of the actor's turn.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `end-turn`.
          type: string
          enum: [end-turn]
        actor: {$ref: '#/components/schemas/ActorId'}

    EnviousEndTurnPlan:
      title: End the turn
      description: '`end-turn` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `end-turn`.
          type: string
          enum: [end-turn]
        actor: {$ref: '#/components/schemas/ActorId'}

    EnviousTriggerAction:
      description: >-
        Fires a prepared action, once, at any time. `target` and `distance` replace those that were prepared.
        It takes the rolls of that action.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `trigger`.
          type: string
          enum: [trigger]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        index: {$ref: '#/components/schemas/EnviousPreparedIndex'}
        distance: {$ref: '#/components/schemas/EnviousNewDistance'}

    EnviousLetGoAction:
      description: >-
        A holder ends the grapple, at any time. A `target`, if given, must be whom they hold.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `let-go`.
          type: string
          enum: [let-go]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}

    EnviousOtherAction:
      description: >-
        Spends one action on nothing that the rules describe. It is for a technique whose `then` is all that
        it does, and no menu offers it by itself.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `other`.
          type: string
          enum: [other]
        actor: {$ref: '#/components/schemas/ActorId'}

    EnviousOtherPlan:
      title: Do something else
      description: '`other` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `other`.
          type: string
          enum: [other]
        actor: {$ref: '#/components/schemas/ActorId'}

    EnviousAddEffectAction:
      description: >-
        The GM puts an effect on the target, at any time.
      type: object
      additionalProperties: false
      required: [type, target, effect]
      properties:
        type:
          description: Always `add-effect`.
          type: string
          enum: [add-effect]
        target: {$ref: '#/components/schemas/TargetId'}
        effect: {$ref: '#/components/schemas/EnviousEffect'}

    EnviousEndEffectAction:
      description: >-
        The GM ends one of the target's effects, at any time.
      type: object
      additionalProperties: false
      required: [type, target, name]
      properties:
        type:
          description: Always `end-effect`.
          type: string
          enum: [end-effect]
        target: {$ref: '#/components/schemas/TargetId'}
        name: {$ref: '#/components/schemas/EnviousEffectName'}

    EnviousJoinAction:
      description: >-
        Adds a combatant at any time, placed by score. If that place has already passed, they wait for the
        next time round.
      type: object
      additionalProperties: false
      required: [type, combatant]
      properties:
        type:
          description: Always `join`.
          type: string
          enum: [join]
        combatant: {$ref: '#/components/schemas/EnviousSheet'}

    EnviousLeaveAction:
      description: >-
        Takes the actor out of the fight at any time, and ends whatever pointed at them.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `leave`.
          type: string
          enum: [leave]
        actor: {$ref: '#/components/schemas/ActorId'}

    EnviousWaitAction:
      description: >-
        Lets one round pass. Only for when nobody can act.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          description: Always `wait`.
          type: string
          enum: [wait]

    EnviousEditAction:
      description: >-
        The GM changes the target's sheet, at any time, so that the change has steps and can be replayed.
        `set` changes some fields, and `sheet` replaces them all. The `id` is the target's, or left out. A
        change to one half of a grapple carries to the other.
      type: object
      additionalProperties: false
      required: [type, target]
      x-either: [sheet, set]
      properties:
        type:
          description: Always `edit`.
          type: string
          enum: [edit]
        target: {$ref: '#/components/schemas/TargetId'}
        sheet:
          $ref: '#/components/schemas/EnviousSheet'
          x-go-type-skip-optional-pointer: true
          x-omitzero: true
        set: {$ref: '#/components/schemas/EnviousPatch'}

    EnviousUseRequest:
      description: A request to resolve `use`.
      type: object
      additionalProperties: false
      required: [actor, technique]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        targets: {$ref: '#/components/schemas/EnviousTargets'}
        technique: {$ref: '#/components/schemas/TechniqueName'}
        distance: {$ref: '#/components/schemas/EnviousNewDistance'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousUseResult:
      description: A resolved `use`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, actor, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done, hit, miss, grabbed, missed, broke_free, still_held, success, failure]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        consequences: {$ref: '#/components/schemas/EnviousConsequences'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        targets: {$ref: '#/components/schemas/EnviousTargets'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousUseOddsRequest:
      description: A request for the odds of `use`. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [actor, technique]
      properties:
        actor: {$ref: '#/components/schemas/EnviousSheet'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        targets: {$ref: '#/components/schemas/EnviousTargets'}
        technique: {$ref: '#/components/schemas/TechniqueName'}
        distance: {$ref: '#/components/schemas/EnviousNewDistance'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousUseAction:
      description: >-
        Takes one of the actor's `techniques`, with the same dice, outcome and sheets as its action spelt out.
        `target`, `targets` and `distance` apply where that action takes them, and `modifiers` are added to
        its own.
      type: object
      additionalProperties: false
      required: [type, actor, technique]
      properties:
        type:
          description: Always `use`.
          type: string
          enum: [use]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        targets: {$ref: '#/components/schemas/TargetIds'}
        technique: {$ref: '#/components/schemas/TechniqueName'}
        distance: {$ref: '#/components/schemas/EnviousNewDistance'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousUsePlan:
      title: Use a technique
      description: '`use` written down for later. `actor` may be left out.'
      type: object
      additionalProperties: false
      required: [type, technique]
      properties:
        type:
          description: Always `use`.
          type: string
          enum: [use]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        targets: {$ref: '#/components/schemas/TargetIds'}
        technique: {$ref: '#/components/schemas/TechniqueName'}
        distance: {$ref: '#/components/schemas/EnviousNewDistance'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousRestoreRequest:
      description: A request to resolve `restore`.
      type: object
      additionalProperties: false
      required: [target]
      properties:
        target: {$ref: '#/components/schemas/EnviousSheet'}
        amount: {$ref: '#/components/schemas/RestoreAmount'}
        pool: {$ref: '#/components/schemas/EnviousPool'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        decide: {$ref: '#/components/schemas/Decide'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousRestoreResult:
      description: A resolved `restore`, with the sheets afterwards.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, target, rulings, seed]
      properties:
        outcome:
          description: How it ended.
          type: string
          enum: [done]
        summary: {$ref: '#/components/schemas/Summary'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        target: {$ref: '#/components/schemas/EnviousSheet'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousRestoreAction:
      description: >-
        The GM heals the target by an `amount`, and its state follows. A `pool` alone is filled. With neither,
        the sheet is fresh: full pools, no condition and no count.
      type: object
      additionalProperties: false
      required: [type, target]
      properties:
        type:
          description: Always `restore`.
          type: string
          enum: [restore]
        target: {$ref: '#/components/schemas/TargetId'}
        amount: {$ref: '#/components/schemas/RestoreAmount'}
        pool: {$ref: '#/components/schemas/EnviousPool'}
        modifiers: {$ref: '#/components/schemas/Modifiers'}

    EnviousAnswerAction:
      description: >-
        Answers the question that the actor is asked. With nothing more it declines, or keeps to the standing
        order. `index` fires that prepared action: at `target`, at the one that it was prepared for, or else
        at whoever is acting. It takes the rolls of what it fires or, failing that, of the waiting action.
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          description: Always `answer`.
          type: string
          enum: [answer]
        actor: {$ref: '#/components/schemas/ActorId'}
        target: {$ref: '#/components/schemas/TargetId'}
        index: {$ref: '#/components/schemas/EnviousAnswerIndex'}
        at_zero: {$ref: '#/components/schemas/EnviousAtZero'}

    EnviousCombatants:
      title: Combatants
      description: The sheets of everyone in the fight.
      type: array
      minItems: 1
      maxItems: 200
      items: {$ref: '#/components/schemas/EnviousSheet'}

    EnviousTargets:
      title: Targets
      description: The sheets of the targets. An Envious spell with none is cast on oneself.
      type: array
      maxItems: 20
      items: {$ref: '#/components/schemas/EnviousSheet'}

    EnviousTechniqueAction:
      title: Action
      description: What a technique does, written as a tactic is. Give it no actor and no target.
      oneOf:
        - {$ref: '#/components/schemas/EnviousAttackPlan'}
        - {$ref: '#/components/schemas/EnviousGrabPlan'}
        - {$ref: '#/components/schemas/EnviousBreakFreePlan'}
        - {$ref: '#/components/schemas/EnviousHidePlan'}
        - {$ref: '#/components/schemas/EnviousDistractPlan'}
        - {$ref: '#/components/schemas/EnviousGuardPlan'}
        - {$ref: '#/components/schemas/EnviousCastPlan'}
        - {$ref: '#/components/schemas/EnviousModifyPlan'}
        - {$ref: '#/components/schemas/EnviousEndTurnPlan'}
        - {$ref: '#/components/schemas/EnviousOtherPlan'}
      discriminator:
        propertyName: type
        mapping:
          attack: '#/components/schemas/EnviousAttackPlan'
          grab: '#/components/schemas/EnviousGrabPlan'
          break-free: '#/components/schemas/EnviousBreakFreePlan'
          hide: '#/components/schemas/EnviousHidePlan'
          distract: '#/components/schemas/EnviousDistractPlan'
          guard: '#/components/schemas/EnviousGuardPlan'
          cast: '#/components/schemas/EnviousCastPlan'
          modify: '#/components/schemas/EnviousModifyPlan'
          end-turn: '#/components/schemas/EnviousEndTurnPlan'
          other: '#/components/schemas/EnviousOtherPlan'

    EnviousTechnique:
      title: Technique
      description: A named weapon, spell or move, which `use` takes.
      type: object
      additionalProperties: false
      required: [name, action]
      properties:
        name: {$ref: '#/components/schemas/TechniqueName'}
        action: {$ref: '#/components/schemas/EnviousTechniqueAction'}
        item: {$ref: '#/components/schemas/TechniqueItem'}
        uses: {$ref: '#/components/schemas/TechniqueUses'}
        used: {$ref: '#/components/schemas/TechniqueUsed'}
        aim: {$ref: '#/components/schemas/TechniqueAim'}
        then:
          title: Then
          description: >-
            What follows its success, once for each target, as part of the same action. In their roles, `$actor` is
            its user and `$target` that target.
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/EnviousFollowUp'}
          x-advanced: true

    EnviousTechniques:
      title: Techniques
      description: Its weapons, spells and moves, each with its own name. They are checked when the sheet arrives.
      type: array
      maxItems: 20
      items: {$ref: '#/components/schemas/EnviousTechnique'}

    EnviousPatch:
      title: Set
      description: >-
        A JSON merge patch (RFC 7396) of a sheet: the fields to change, with `null` for any to remove. A list is
        replaced whole. Unless it names the `state`, that follows from the first pool.
      type: object
      maxProperties: 100
      additionalProperties: true
      x-patches: EnviousSheet
      example: {neutral: true}

    EnviousFollowUp:
      title: Action
      description: >-
        An action of the GM's that a technique or a cue holds. If it cannot be taken when its time comes, it is passed
        over. A `join` is on its owner's side and in their place unless it says otherwise, and is numbered if its id is
        taken. One action sets off at most 1,000, and sheets that bring sheets nest at most 3 deep.
      oneOf:
        - {$ref: '#/components/schemas/EnviousDamageAction'}
        - {$ref: '#/components/schemas/EnviousFallAction'}
        - {$ref: '#/components/schemas/EnviousHoldBreathAction'}
        - {$ref: '#/components/schemas/EnviousCheckAction'}
        - {$ref: '#/components/schemas/EnviousAddEffectAction'}
        - {$ref: '#/components/schemas/EnviousEndEffectAction'}
        - {$ref: '#/components/schemas/EnviousJoinAction'}
        - {$ref: '#/components/schemas/EnviousLeaveAction'}
        - {$ref: '#/components/schemas/EnviousEditAction'}
        - {$ref: '#/components/schemas/EnviousRestoreAction'}
      discriminator:
        propertyName: type
        mapping:
          damage: '#/components/schemas/EnviousDamageAction'
          fall: '#/components/schemas/EnviousFallAction'
          hold-breath: '#/components/schemas/EnviousHoldBreathAction'
          check: '#/components/schemas/EnviousCheckAction'
          add-effect: '#/components/schemas/EnviousAddEffectAction'
          end-effect: '#/components/schemas/EnviousEndEffectAction'
          join: '#/components/schemas/EnviousJoinAction'
          leave: '#/components/schemas/EnviousLeaveAction'
          edit: '#/components/schemas/EnviousEditAction'
          restore: '#/components/schemas/EnviousRestoreAction'

    EnviousCue:
      title: Cue
      description: Something that happens once in an encounter, after the action or the turn that makes it true.
      type: object
      additionalProperties: false
      required: [when]
      properties:
        when: {$ref: '#/components/schemas/When'}
        say: {$ref: '#/components/schemas/Say'}
        do:
          title: Do
          description: What happens. In their roles, `$actor` is the sheet that has the cue.
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/EnviousFollowUp'}
        fired: {$ref: '#/components/schemas/Fired'}

    EnviousCues:
      title: Cues
      description: What happens when it is hurt, when a round comes, when its allies fall or when it strikes.
      type: array
      maxItems: 20
      items: {$ref: '#/components/schemas/EnviousCue'}
      x-advanced: true

    EnviousEffectName:
      title: Effect
      description: The name of an effect, matched exactly.
      type: string
      minLength: 1
      maxLength: 100
      pattern: '^[^\x00-\x1F\x7F-\x9F]*$'

    EnviousEffectDefense:
      title: Defense
      description: What it adds to its bearer's Defense.
      type: integer
      minimum: -100
      maximum: 100
      default: 0

    EnviousEffectRounds:
      title: Rounds
      description: The rounds that it has left. The game's rule on effects says when it loses one.
      type: integer
      minimum: 1
      maximum: 1000
      default: 1

    EnviousAdds:
      title: Adds
      description: >-
        What it adds to the sheet's numbers, by names such as `charisma`. The sheet keeps its own, and no
        sum goes past what a sheet could hold.
      type: object
      maxProperties: 50
      x-key-max-length: 120
      x-keys:
        - charisma
        - defense
        - dexterity
        - intelligence
        - skills/acrobatics
        - skills/athletics
        - skills/bluff
        - skills/brawl
        - skills/diplomacy
        - skills/insight
        - skills/intimidate
        - skills/investigation
        - skills/magic
        - skills/medicine
        - skills/nature
        - skills/performance
        - skills/persuasion
        - skills/religion
        - skills/ride
        - skills/stealth
        - skills/survival
        - skills/technology
        - specialities/
        - speed
        - statuses/acid
        - statuses/air
        - statuses/calm
        - statuses/cold
        - statuses/earth
        - statuses/electric
        - statuses/fire
        - statuses/force
        - statuses/frighten
        - statuses/joy
        - statuses/persuade
        - statuses/piercing
        - statuses/poison
        - statuses/psychic
        - statuses/sadness
        - statuses/slashing
        - statuses/summon
        - statuses/water
        - strength
        - vitality
        - wits
      additionalProperties:
        title: Change
        description: What is added. Less than 0 takes away.
        type: integer
        minimum: -1000000
        maximum: 1000000
      example: {charisma: 1}

    EnviousEffect:
      title: Effect
      description: Something that holds of a sheet for a while. A new one replaces one of the same name.
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: '#/components/schemas/EnviousEffectName'}
        defense: {$ref: '#/components/schemas/EnviousEffectDefense'}
        rounds: {$ref: '#/components/schemas/EnviousEffectRounds'}
        lasting: {$ref: '#/components/schemas/Lasting'}
        adds: {$ref: '#/components/schemas/EnviousAdds'}
        each_round: {$ref: '#/components/schemas/EachRound'}
        idle: {$ref: '#/components/schemas/Idle'}
        secret: {$ref: '#/components/schemas/Secret'}

    EnviousEffects:
      title: Effects
      description: Its effects, each with its own name.
      type: array
      maxItems: 50
      items: {$ref: '#/components/schemas/EnviousEffect'}
      x-advanced: true

    EnviousAction:
      description: >-
        An action in an encounter, with its combatants named by id. `GET /v1/envious/rules` says which may be taken
        out of turn.
      oneOf:
        - {$ref: '#/components/schemas/EnviousAttackAction'}
        - {$ref: '#/components/schemas/EnviousGrabAction'}
        - {$ref: '#/components/schemas/EnviousBreakFreeAction'}
        - {$ref: '#/components/schemas/EnviousHideAction'}
        - {$ref: '#/components/schemas/EnviousDistractAction'}
        - {$ref: '#/components/schemas/EnviousGuardAction'}
        - {$ref: '#/components/schemas/EnviousStabiliseAction'}
        - {$ref: '#/components/schemas/EnviousCastAction'}
        - {$ref: '#/components/schemas/EnviousModifyAction'}
        - {$ref: '#/components/schemas/EnviousDamageAction'}
        - {$ref: '#/components/schemas/EnviousFallAction'}
        - {$ref: '#/components/schemas/EnviousHoldBreathAction'}
        - {$ref: '#/components/schemas/EnviousCheckAction'}
        - {$ref: '#/components/schemas/EnviousMoveAction'}
        - {$ref: '#/components/schemas/EnviousGetItemAction'}
        - {$ref: '#/components/schemas/EnviousPrepareAction'}
        - {$ref: '#/components/schemas/EnviousEndTurnAction'}
        - {$ref: '#/components/schemas/EnviousTriggerAction'}
        - {$ref: '#/components/schemas/EnviousLetGoAction'}
        - {$ref: '#/components/schemas/EnviousOtherAction'}
        - {$ref: '#/components/schemas/EnviousAddEffectAction'}
        - {$ref: '#/components/schemas/EnviousEndEffectAction'}
        - {$ref: '#/components/schemas/EnviousJoinAction'}
        - {$ref: '#/components/schemas/EnviousLeaveAction'}
        - {$ref: '#/components/schemas/EnviousWaitAction'}
        - {$ref: '#/components/schemas/EnviousEditAction'}
        - {$ref: '#/components/schemas/EnviousUseAction'}
        - {$ref: '#/components/schemas/EnviousRestoreAction'}
        - {$ref: '#/components/schemas/EnviousAnswerAction'}
      discriminator:
        propertyName: type
        mapping:
          attack: '#/components/schemas/EnviousAttackAction'
          grab: '#/components/schemas/EnviousGrabAction'
          break-free: '#/components/schemas/EnviousBreakFreeAction'
          hide: '#/components/schemas/EnviousHideAction'
          distract: '#/components/schemas/EnviousDistractAction'
          guard: '#/components/schemas/EnviousGuardAction'
          stabilise: '#/components/schemas/EnviousStabiliseAction'
          cast: '#/components/schemas/EnviousCastAction'
          modify: '#/components/schemas/EnviousModifyAction'
          damage: '#/components/schemas/EnviousDamageAction'
          fall: '#/components/schemas/EnviousFallAction'
          hold-breath: '#/components/schemas/EnviousHoldBreathAction'
          check: '#/components/schemas/EnviousCheckAction'
          move: '#/components/schemas/EnviousMoveAction'
          get-item: '#/components/schemas/EnviousGetItemAction'
          prepare: '#/components/schemas/EnviousPrepareAction'
          end-turn: '#/components/schemas/EnviousEndTurnAction'
          trigger: '#/components/schemas/EnviousTriggerAction'
          let-go: '#/components/schemas/EnviousLetGoAction'
          other: '#/components/schemas/EnviousOtherAction'
          add-effect: '#/components/schemas/EnviousAddEffectAction'
          end-effect: '#/components/schemas/EnviousEndEffectAction'
          join: '#/components/schemas/EnviousJoinAction'
          leave: '#/components/schemas/EnviousLeaveAction'
          wait: '#/components/schemas/EnviousWaitAction'
          edit: '#/components/schemas/EnviousEditAction'
          use: '#/components/schemas/EnviousUseAction'
          restore: '#/components/schemas/EnviousRestoreAction'
          answer: '#/components/schemas/EnviousAnswerAction'

    EnviousPlan:
      description: An action to be held until its trigger. Its target may be left for the trigger to name.
      oneOf:
        - {$ref: '#/components/schemas/EnviousAttackPlan'}
        - {$ref: '#/components/schemas/EnviousGrabPlan'}
        - {$ref: '#/components/schemas/EnviousBreakFreePlan'}
        - {$ref: '#/components/schemas/EnviousHidePlan'}
        - {$ref: '#/components/schemas/EnviousDistractPlan'}
        - {$ref: '#/components/schemas/EnviousGuardPlan'}
        - {$ref: '#/components/schemas/EnviousStabilisePlan'}
        - {$ref: '#/components/schemas/EnviousCastPlan'}
        - {$ref: '#/components/schemas/EnviousModifyPlan'}
        - {$ref: '#/components/schemas/EnviousMovePlan'}
        - {$ref: '#/components/schemas/EnviousGetItemPlan'}
        - {$ref: '#/components/schemas/EnviousOtherPlan'}
        - {$ref: '#/components/schemas/EnviousUsePlan'}
      discriminator:
        propertyName: type
        mapping:
          attack: '#/components/schemas/EnviousAttackPlan'
          grab: '#/components/schemas/EnviousGrabPlan'
          break-free: '#/components/schemas/EnviousBreakFreePlan'
          hide: '#/components/schemas/EnviousHidePlan'
          distract: '#/components/schemas/EnviousDistractPlan'
          guard: '#/components/schemas/EnviousGuardPlan'
          stabilise: '#/components/schemas/EnviousStabilisePlan'
          cast: '#/components/schemas/EnviousCastPlan'
          modify: '#/components/schemas/EnviousModifyPlan'
          move: '#/components/schemas/EnviousMovePlan'
          get-item: '#/components/schemas/EnviousGetItemPlan'
          other: '#/components/schemas/EnviousOtherPlan'
          use: '#/components/schemas/EnviousUsePlan'

    EnviousEncounter:
      description: >-
        The whole state of a fight, and the caller's save file. Its `rulings` and the fields of its sheets may
        be edited, though only `edit` can be replayed. To add or remove a sheet, use `join` and `leave`.
      type: object
      additionalProperties: false
      required: [format, system, step, rulings, combatants, clock]
      properties:
        format: {$ref: '#/components/schemas/EncounterFormat'}
        system:
          description: An encounter goes back to the game that it came from, and this route is for `envious`.
          type: string
          enum: [envious]
        step: {$ref: '#/components/schemas/EncounterStep'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        combatants:
          description: The sheets, in the order in which they came.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/EnviousSheet'}
        clock: {$ref: '#/components/schemas/EnviousClock'}
        pending: {$ref: '#/components/schemas/EnviousPending'}
      x-read-first: [format, system]

    EnviousPending:
      description: >-
        An action that waits for an answer, and all that has been settled about it. The sheets are as they were
        before it. `fired` is a prepared action that goes first, and has met a question of its own. Send it back
        as it came, or remove it whole to drop the action.
      type: object
      additionalProperties: false
      required: [action]
      properties:
        action: {$ref: '#/components/schemas/EnviousAction'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        rolled: {$ref: '#/components/schemas/Rolled'}
        begun: {$ref: '#/components/schemas/Begun'}
        decide: {$ref: '#/components/schemas/Decide'}
        declined: {$ref: '#/components/schemas/Declined'}
        fired: {$ref: '#/components/schemas/EnviousAttempt'}

    EnviousAttempt:
      description: An action, and all that has been settled about it.
      type: object
      additionalProperties: false
      required: [action]
      properties:
        action: {$ref: '#/components/schemas/EnviousAction'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        rolled: {$ref: '#/components/schemas/Rolled'}
        begun: {$ref: '#/components/schemas/Begun'}
        decide: {$ref: '#/components/schemas/Decide'}
        declined: {$ref: '#/components/schemas/Declined'}

    EnviousEncounterResult:
      description: >-
        The result of an action as its own route gives it, with the encounter in place of the sheets. Its
        steps also tell what the clock did. `action` is how any `command` was read.
      type: object
      additionalProperties: false
      required: [outcome, summary, steps, rulings, seed, turn, encounter]
      properties:
        action: {$ref: '#/components/schemas/EnviousAction'}
        outcome:
          description: How it ended.
          type: string
          enum: [done, hit, miss, grabbed, missed, broke_free, still_held, success, failure, pending]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        consequences: {$ref: '#/components/schemas/EnviousConsequences'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        turn: {$ref: '#/components/schemas/EnviousTurn'}
        encounter: {$ref: '#/components/schemas/EnviousEncounter'}
        board: {$ref: '#/components/schemas/Board'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}
        warnings: {$ref: '#/components/schemas/Warnings'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousStartRequest:
      description: A request to start a fight.
      type: object
      additionalProperties: false
      required: [combatants]
      properties:
        combatants: {$ref: '#/components/schemas/EnviousCombatants'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousActRequest:
      description: A request to go on with a fight.
      type: object
      additionalProperties: false
      required: [encounter]
      properties:
        encounter: {$ref: '#/components/schemas/EnviousEncounter'}
        action: {$ref: '#/components/schemas/EnviousAction'}
        command: {$ref: '#/components/schemas/Command'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        seed: {$ref: '#/components/schemas/Seed'}
        decide: {$ref: '#/components/schemas/Decide'}
        as: {$ref: '#/components/schemas/As'}
        may: {$ref: '#/components/schemas/May'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousActOddsRequest:
      description: A request for the odds of an action in a fight. Odds take no `seed`, `rolls`, `decide` or `audience`.
      type: object
      additionalProperties: false
      required: [encounter, action]
      properties:
        encounter: {$ref: '#/components/schemas/EnviousEncounter'}
        action: {$ref: '#/components/schemas/EnviousAction'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousOptionsRequest:
      description: A request for a menu. `shrewd`, `runs`, `max_rounds` and `seed` are for `advise`.
      type: object
      additionalProperties: false
      required: [encounter]
      properties:
        encounter: {$ref: '#/components/schemas/EnviousEncounter'}
        actor: {$ref: '#/components/schemas/MenuActor'}
        targets: {$ref: '#/components/schemas/MenuTargets'}
        audience: {$ref: '#/components/schemas/MenuAudience'}
        action: {$ref: '#/components/schemas/EnviousAction'}
        command: {$ref: '#/components/schemas/Command'}
        as: {$ref: '#/components/schemas/As'}
        may: {$ref: '#/components/schemas/May'}
        advise: {$ref: '#/components/schemas/Advise'}
        shrewd: {$ref: '#/components/schemas/Shrewd'}
        runs: {$ref: '#/components/schemas/AdviceRuns'}
        max_rounds: {$ref: '#/components/schemas/MaxRounds'}
        seed: {$ref: '#/components/schemas/Seed'}

    EnviousScriptEntry:
      description: One `action` or `command` of a script, with any dice that were thrown for it and any decisions.
      type: object
      additionalProperties: false
      x-either: [action, command]
      properties:
        action:
          $ref: '#/components/schemas/EnviousAction'
          x-go-type-skip-optional-pointer: true
          x-omitzero: true
        command: {$ref: '#/components/schemas/Command'}
        rolls: {$ref: '#/components/schemas/Rolls'}
        decide: {$ref: '#/components/schemas/Decide'}

    EnviousPlayRequest:
      description: A request to take many actions in a fight.
      type: object
      additionalProperties: false
      required: [encounter]
      properties:
        encounter: {$ref: '#/components/schemas/EnviousEncounter'}
        script:
          title: Script
          description: The actions to take, in order.
          type: array
          maxItems: 500
          items: {$ref: '#/components/schemas/EnviousScriptEntry'}
        partial: {$ref: '#/components/schemas/Partial'}
        auto: {$ref: '#/components/schemas/AutoSides'}
        as: {$ref: '#/components/schemas/As'}
        may: {$ref: '#/components/schemas/May'}
        seed: {$ref: '#/components/schemas/Seed'}
        include: {$ref: '#/components/schemas/Include'}
        audience: {$ref: '#/components/schemas/Audience'}

    EnviousPlayed:
      description: >-
        An action, and what `encounter/act` would have answered with the same seed, less `encounter`, `turn`,
        `seed` and `board`. Its `public` has only a summary and steps.
      type: object
      additionalProperties: false
      required: [action, outcome, summary, steps, rulings]
      properties:
        action: {$ref: '#/components/schemas/EnviousAction'}
        outcome:
          description: How it ended.
          type: string
          enum: [done, hit, miss, grabbed, missed, broke_free, still_held, success, failure, pending]
        summary: {$ref: '#/components/schemas/Summary'}
        damage: {$ref: '#/components/schemas/DamageDealt'}
        cv: {$ref: '#/components/schemas/EnviousCheckValue'}
        natural: {$ref: '#/components/schemas/EnviousNatural'}
        mishap: {$ref: '#/components/schemas/EnviousMishap'}
        consequences: {$ref: '#/components/schemas/EnviousConsequences'}
        steps: {$ref: '#/components/schemas/Steps'}
        unused_rolls: {$ref: '#/components/schemas/UnusedRolls'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        blows: {$ref: '#/components/schemas/Blows'}
        changes: {$ref: '#/components/schemas/Changes'}
        joined: {$ref: '#/components/schemas/Joined'}
        left: {$ref: '#/components/schemas/Left'}
        choices: {$ref: '#/components/schemas/Choices'}
        public: {$ref: '#/components/schemas/Public'}

    EnviousPlayResult:
      description: What was played. `board` is as it stands at the end, and `public` tells every action in turn.
      type: object
      additionalProperties: false
      required: [results, stopped, turn, encounter, seed]
      properties:
        results:
          description: The script's actions, then those that Referee chose.
          type: array
          maxItems: 500
          items: {$ref: '#/components/schemas/EnviousPlayed'}
        stopped: {$ref: '#/components/schemas/Stopped'}
        refusal: {$ref: '#/components/schemas/ScriptRefusal'}
        turn: {$ref: '#/components/schemas/EnviousTurn'}
        encounter: {$ref: '#/components/schemas/EnviousEncounter'}
        seed: {$ref: '#/components/schemas/Seed'}
        board: {$ref: '#/components/schemas/Board'}
        public: {$ref: '#/components/schemas/Public'}
        text: {$ref: '#/components/schemas/Text'}

    EnviousTactic:
      description: >-
        An action for a simulated combatant to repeat, or `auto`. Give it no target: `targeting` picks one each
        time.
      oneOf:
        - {$ref: '#/components/schemas/EnviousAttackPlan'}
        - {$ref: '#/components/schemas/EnviousGrabPlan'}
        - {$ref: '#/components/schemas/EnviousBreakFreePlan'}
        - {$ref: '#/components/schemas/EnviousHidePlan'}
        - {$ref: '#/components/schemas/EnviousDistractPlan'}
        - {$ref: '#/components/schemas/EnviousGuardPlan'}
        - {$ref: '#/components/schemas/EnviousCastPlan'}
        - {$ref: '#/components/schemas/EnviousModifyPlan'}
        - {$ref: '#/components/schemas/EnviousEndTurnPlan'}
        - {$ref: '#/components/schemas/EnviousOtherPlan'}
        - {$ref: '#/components/schemas/EnviousUsePlan'}
        - {$ref: '#/components/schemas/AutoPlan'}
      discriminator:
        propertyName: type
        mapping:
          attack: '#/components/schemas/EnviousAttackPlan'
          grab: '#/components/schemas/EnviousGrabPlan'
          break-free: '#/components/schemas/EnviousBreakFreePlan'
          hide: '#/components/schemas/EnviousHidePlan'
          distract: '#/components/schemas/EnviousDistractPlan'
          guard: '#/components/schemas/EnviousGuardPlan'
          cast: '#/components/schemas/EnviousCastPlan'
          modify: '#/components/schemas/EnviousModifyPlan'
          end-turn: '#/components/schemas/EnviousEndTurnPlan'
          other: '#/components/schemas/EnviousOtherPlan'
          use: '#/components/schemas/EnviousUsePlan'
          auto: '#/components/schemas/AutoPlan'

    EnviousTactics:
      title: Tactics
      description: >-
        What each combatant does, by id. Left out, `auto` for a sheet with techniques or orders, and an unarmed
        attack for any other.
      type: object
      maxProperties: 200
      x-key-max-length: 100
      additionalProperties: {$ref: '#/components/schemas/EnviousTactic'}

    EnviousSimulateRequest:
      description: A request to simulate a fight. It needs either `combatants` or an `encounter`.
      type: object
      additionalProperties: false
      properties:
        combatants: {$ref: '#/components/schemas/EnviousCombatants'}
        encounter: {$ref: '#/components/schemas/EnviousEncounter'}
        tactics: {$ref: '#/components/schemas/EnviousTactics'}
        targeting: {$ref: '#/components/schemas/Targeting'}
        shrewd: {$ref: '#/components/schemas/Shrewd'}
        runs: {$ref: '#/components/schemas/Runs'}
        max_rounds: {$ref: '#/components/schemas/MaxRounds'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        include: {$ref: '#/components/schemas/Include'}

    EnviousBalanceRequest:
      description: A request to tune a fight. It needs either `combatants` or an `encounter`.
      type: object
      additionalProperties: false
      required: [side, vary]
      properties:
        combatants: {$ref: '#/components/schemas/EnviousCombatants'}
        encounter: {$ref: '#/components/schemas/EnviousEncounter'}
        tactics: {$ref: '#/components/schemas/EnviousTactics'}
        targeting: {$ref: '#/components/schemas/Targeting'}
        shrewd: {$ref: '#/components/schemas/Shrewd'}
        runs: {$ref: '#/components/schemas/Runs'}
        max_rounds: {$ref: '#/components/schemas/MaxRounds'}
        rulings: {$ref: '#/components/schemas/EnviousRulings'}
        seed: {$ref: '#/components/schemas/Seed'}
        include: {$ref: '#/components/schemas/Include'}
        side: {$ref: '#/components/schemas/BalanceSide'}
        aim: {$ref: '#/components/schemas/Aim'}
        vary: {$ref: '#/components/schemas/Vary'}

    EnviousImported:
      description: What a table held.
      type: object
      additionalProperties: false
      required: [sheets, ignored]
      properties:
        sheets:
          description: The sheets, in the table's order. Each is valid in any request.
          type: array
          minItems: 1
          maxItems: 1000
          items: {$ref: '#/components/schemas/EnviousSheet'}
        ignored: {$ref: '#/components/schemas/Ignored'}
    # END stamped schemas
