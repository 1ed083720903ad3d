Feature: Catching up with turns, tokens and rounds that were not entered

  Rule: A line moves the turn and the round on as far as it needs, and no further.

    Background:
      Given a game of Merchants & Marauders with Investment and Favors 2.0
      When Anne starts in Nassau as an English captain in a sloop
      And Marie starts in Tortuga as a French captain in a flute
      And Piet starts in Curaçao as a Dutch captain in a flute
      Given the event deck has 9 cards
      When round 1 begins

    Scenario: Without the ending, turn order binds
      When Piet invests
      Then the move is refused under merchants.base.turn-actions

    Scenario: The turns before it went by
      When Piet invests, catching up
      Then Piet is to play
      And the turn has 2 actions left
      And it is round 1

    Scenario: An earlier seat plays in the next round
      When Piet invests, catching up
      And Anne invests in Nassau, catching up
      Then Anne is to play
      And it is round 2

    Scenario: A fourth action is the first of the next turn
      When Anne leaves port
      And Anne enters port
      And Anne leaves port
      And Anne enters port, catching up
      Then it is round 2
      And the turn has 2 actions left

    Scenario: Port business that is entered a moment late
      When Anne buys grapeshot
      And Marie leaves port, catching up
      And Anne buys 1 English favor, catching up
      Then Anne has 1 English favor
      And Marie is to play
      And it is round 1

    Scenario: Each round that went by draws its event
      When round 5 begins, catching up
      Then it is round 5
      And the event deck has 4 cards

    Scenario: A round that was assumed is not counted twice
      When Piet invests, catching up
      And Anne invests in Nassau, catching up
      And round 2 begins, catching up
      Then it is round 2
      And the event deck has 7 cards
      And the turn has 2 actions left

    Scenario: No round is played again
      When round 3 begins, catching up
      And round 2 begins, catching up
      Then the move is refused under merchants.base.round-order

    Scenario: The last round is not followed by another
      When the event deck runs out
      And the next round begins, catching up
      And Anne has 0 gold stashed
      And Marie has 0 gold stashed
      And Piet has 0 gold stashed
      Then the game is over
      And it is round 1

    Scenario: No line ends the game in passing
      When the event deck runs out
      And Piet invests, catching up
      And Anne invests in Nassau, catching up
      Then the move is refused under merchants.base.turn-actions
      And the game is not over

    Scenario: A refused line assumes nothing
      Given Piet has 5 Dutch favors
      When Piet buys 1 Dutch favor, catching up
      Then the move is refused under merchants.favors.cap
      And Anne is to play

    Scenario: A second event opens the next round
      When a storm breaks
      And Anne buys grapeshot
      And a storm breaks, catching up
      Then it is round 2

    Scenario: The same event twice running is a slip
      When a storm breaks
      And a storm breaks, catching up
      Then the move is refused under merchants.base.event-storm

    Scenario: A storm that nobody entered
      When Anne leaves port
      And Anne takes 1 storm hit to masts, catching up
      Then a storm is raging

    Scenario: A new captain who is drawn at once still loses the rest of the turn
      When Anne retires
      And Anne starts in Havana as a Spanish captain in a sloop, catching up
      Then it is round 1
      And the turn has 0 actions left

  Rule: Lines that came in the wrong order are put in order.

    Background:
      Given a game of Merchants & Marauders with Favors 2.0
      When Anne starts in Tortuga as a French captain in a flute
      And Marie starts in Nassau as an English captain in a sloop
      Given Tortuga demands sugar
      When round 1 begins

    Scenario: A repair after favors
      When Anne takes 1 hit to masts
      And Anne buys 1 French favor
      And Anne repairs everything, catching up
      Then Anne is undamaged
      And the turn has 2 actions left
      When Anne buys grapeshot
      Then the move is refused under merchants.favors.buy-last

    Scenario: A sale after a purchase
      Given Anne carries 2 rum
      When Anne buys grapeshot
      And Anne sells 2 rum, catching up
      Then Anne has 13 gold
      And it is round 1

    Scenario: Goods are not sold before they were bought
      When Anne buys 3 rum of 3 on offer
      And Anne sells 3 rum, catching up
      Then the move is refused under merchants.base.port-order

    Scenario: An NPC's card a round late leaves room for this round's event
      When round 2 begins, catching up
      And the English navy appears in Havana, catching up
      Then the English navy is at sea off Havana
      And it is round 2
      And Anne is to play
      When the small pirate is drawn, to appear in Caracas
      Then the move is allowed

    Scenario: One round has one NPC's card
      When the English navy appears in Havana, catching up
      And the small pirate appears in Caracas, catching up
      Then the move is refused under merchants.base.npc-card

    Scenario: A card that was entered when it was drawn does not arrive twice
      When the English navy is drawn, to appear in Havana
      And the English navy appears in Havana, catching up
      Then the English navy is at sea off Havana
      And it is round 1
      And no NPC is due to appear

  Rule: Under Simultaneous Turns each captain has a round's actions, in whatever order they are entered.

    Background:
      Given a game of Merchants & Marauders with Simultaneous Turns and Investment
      When Anne starts in Havana as an English captain in a sloop
      And Marie starts in Havana as a French captain in a flute
      And round 1 begins

    Scenario: One captain's round, and then the other's
      When Anne invests, catching up
      And Anne leaves port, catching up
      And Anne sails to Nassau, catching up
      And Marie invests in Havana, catching up
      And Marie leaves port, catching up
      And Marie sails to Tortuga, catching up
      Then it is round 1
      When Marie enters port, catching up
      Then it is round 2
      And the turn die shows 1

    Scenario: A move is entered before a port action of the same action
      When Anne lays a move token
      And Marie lays a port token
      And Anne leaves port, catching up
      And Marie invests, catching up
      Then the turn die shows 1

    Scenario: Tokens are laid although the last action's were never used
      When Anne lays a move token
      And Marie lays a move token
      And Anne lays a port token, catching up
      Then the turn die shows 2
      And Anne has a port token face down

    Scenario: Two who sell in one action meet the same demand
      Given Havana demands rum
      And Anne carries 3 rum
      And Marie carries 3 rum
      When Anne sells 3 rum, catching up
      And Marie sells 3 rum, catching up
      Then Marie has 1 glory

    Scenario: A contest needs no tokens to be entered
      When Anne beats Marie to the mod, catching up
      Then Anne has the first claim on the mod

    Scenario: The ceasefire is a rule
      When Anne leaves port, catching up
      And Marie leaves port, catching up
      Given Anne has found Marie
      When Anne attacks Marie, catching up
      Then the move is refused under merchants.turns.ceasefire

    Scenario: A hunter's roll is entered after the scout phase
      Given the small pirate is at sea off Havana
      And the small pirate has Scouting 1
      And Marie is at sea off Havana
      When Anne leaves port, catching up
      And Anne sails to Nassau, catching up
      And the small pirate scouts for Marie, catching up
      And the small pirate rolls skull
      Then the small pirate has found Marie
      When round 2 begins, catching up
      Then the move is refused under merchants.turns.phase-order

    Scenario: A new captain who is drawn at once waits for the next round
      When Anne retires
      And Anne starts in Nassau as a Dutch captain in a sloop, catching up
      And Marie invests, catching up
      Then it is round 1
      When Anne invests, catching up
      Then it is round 2

  Rule: What a captain came by unseen is assumed, and no more than the move shows.

    Background:
      Given a game of Merchants & Marauders with Investment
      When Anne starts in Nassau as an English captain in a sloop
      And Marie starts in Tortuga as a French captain in a flute
      And round 1 begins

    Scenario: A repair of damage that was never entered
      When Anne repairs 1 masts, catching up
      Then Anne has 8 gold
      And Anne has 0 damage to masts

    Scenario: More damage than the ship could have
      When Anne repairs 5 masts, catching up
      Then the move is refused under merchants.base.port-repair

    Scenario: A mission that was never claimed
      When Anne completes the mission, catching up
      Then Anne has 1 glory

    Scenario: The roll for a port comes after an investment that names it
      Given Anne has Influence 1
      When Anne invests in Havana, catching up
      And Anne rolls to claim the port, catching up
      And Anne rolls skull
      Then Havana is English
      And Anne has 0 gold
