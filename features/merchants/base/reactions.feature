Feature: Reactions, which are said once the dice have been seen

  @merchants.base.card-reroll
  Rule: A favor, a specialist or a card may buy a reroll once the dice are seen. The new dice stand in place of the old.

    Background:
      Given a game of Merchants & Marauders
      And Anne is an English captain in a sloop
      And Marie is a French captain in a sloop
      And Anne is at sea off Nassau
      And Marie is at sea off Nassau
      And Anne has Scouting 3

    Scenario: A miss becomes a find
      Given Anne has 2 plain favors
      When Anne scouts for Marie
      And Anne rolls 1, 3, 4
      And Anne rerolls with a favor
      And Anne rolls skull, 1, 1
      Then Anne has found Marie
      And Anne has 1 plain favor

    Scenario: The new dice stand even if they are worse
      When Anne scouts for Marie
      And Anne rolls skull, 3, 4
      And Anne rerolls with a card
      And Anne rolls 1, 1, 2
      Then Anne has found nobody
      And Anne has 0 glory cards

    Scenario: A reroll is rerolled, and each is paid for
      Given Anne has 2 plain favors
      When Anne scouts for Marie
      And Anne rolls 0 skulls
      And Anne rerolls with a favor
      And Anne rolls 0 skulls
      And Anne rerolls with a favor
      And Anne rolls 1 skull
      Then Anne has found Marie
      And Anne has 0 plain favors

    Scenario: With no favor to spend, until the referee says that there is one
      When Anne scouts for Marie
      And Anne rolls 0 skulls
      And Anne rerolls with a favor
      Then the move is refused under merchants.base.favor-use
      Given Anne has 1 plain favor
      When Anne rerolls with a favor
      And Anne rolls 1 skull
      Then Anne has found Marie
      And Anne has 0 plain favors

    Scenario: With no roll
      When Anne rerolls with a card
      Then the move is refused under merchants.base.card-reroll

    Scenario: A specialist is not used up, but has to be aboard
      When Anne scouts for Marie
      And Anne rolls 0 skulls
      And Anne rerolls with a specialist
      Then the move is refused under merchants.base.specialist-hire
      Given Anne has 1 specialist
      When Anne rerolls 1 die with a specialist
      And Anne rolls skull
      Then Anne has found Marie
      And Anne has 1 specialist

    Scenario: It is too late once a later move rests on the roll
      When Anne scouts for Marie
      And Anne rolls skull, 3, 4
      And Anne attacks Marie
      And Marie makes Anne reroll 1 die with a card
      And Anne rolls 2
      Then the move is refused under merchants.base.card-reroll
      And Anne is attacking Marie
      And Marie has 1 glory card

    Scenario: A favor does not force another captain to reroll
      Given Marie has 1 plain favor
      When Anne scouts for Marie
      And Anne rolls 1 skull
      And Marie makes Anne reroll with a favor
      Then the text is silent

    Scenario: The first to roll in a contest rerolls after seeing both rolls
      Given Anne has Seamanship 2
      And Marie has Seamanship 2
      And Anne is attacking Marie
      When Anne shoots
      And Marie shoots
      And Anne rolls 1, 4
      And Marie rolls skull, 3
      Then Anne has 0 hits to locate
      When Anne rerolls the 1 with an ability
      And Anne rolls skull
      Then Anne has 1 hit to locate

    Scenario: One location die is rerolled
      Given Anne is attacking Marie
      And Anne has 2 hits to locate
      When Anne rolls 1, 2
      And Anne rerolls the 1 with a card
      And Anne rolls 3
      Then Marie has 0 damage to cargo
      And Marie has 1 damage to masts
      And Marie has 1 damage to crew

  @merchants.base.card-hits
  Rule: A card or a specialist may cancel a hit, or move it to another place, before it lands or just after.

    Background:
      Given a game of Merchants & Marauders
      And Anne is an English captain in a frigate
      And Marie is a French captain in a sloop
      And Anne is at sea off Havana
      And Marie is at sea off Havana
      And Anne is attacking Marie
      And Anne has 2 hits to locate

    Scenario: One of two hits is cancelled
      When Anne rolls 2, 2
      And Marie cancels 1 hit to masts with a card
      Then Marie has 1 damage to masts
      And Marie has 0 glory cards

    Scenario: A hit is moved
      When Anne rolls 2, 3
      And Marie moves 1 hit from masts to cargo with an ability
      Then Marie has 0 damage to masts
      And Marie has 1 damage to cargo
      And Marie has 1 damage to crew
      And Marie has 1 glory card

    Scenario: There was no such hit
      When Anne rolls 2, 3
      And Marie cancels 1 hit to cargo with a card
      Then the move is refused under merchants.base.card-hits
      And Marie has 1 glory card

    Scenario: A skull is cancelled before it is placed
      When Anne rolls skull, skull
      And Marie cancels 1 skull with a card
      Then Marie has 1 hit to place

    Scenario: The hit that sank the ship is cancelled
      Given Marie has 2 damage to masts
      When Anne rolls 2, 2
      Then Marie is dead
      And Anne has 1 glory
      When Marie cancels 1 hit to masts with a card
      Then Marie is still fighting
      And Marie has 1 damage to hull
      And Anne has 0 glory
