Feature: Ships and strongholds that change hands

  Background:
    Given a game of The Deep Blue Sea with Parley
    When Anne starts with a ship and 24 figures, including 3 officers
    And Marie starts with a ship and 12 figures, including 1 officer

  @pyrates.setup.further-bases
  Rule: A player may hold more than one ship or stronghold. The text does not say how one is taken: here it falls once
    its crew has given up, left or been wiped out, and a party that mans it is its crew.

    Scenario: A won boarding gives a second ship, which sails on her own allowance
      When Anne boards Marie with 8 figures
      And Marie's crew yields to Anne
      And Anne's party takes over the ship of Marie
      Then Anne has 1 other ship
      And Anne's party is manning a ship
      And Marie has no base
      When Anne's party reckons 5 MA
      And Anne's party sails 3 MA
      Then Anne's party has 2 MA left
      And Anne has 0 MA left
      When Anne's party sails 3 MA
      Then the move is refused under pyrates.actions.ship-moves-again

    Scenario: Not while her crew holds out
      When Anne takes the ship of Marie
      Then the move is refused under pyrates.setup.further-bases

    Scenario: A prize crew strikes its colours where a party would run, and the ship is taken back
      When Marie's crew yields to Anne
      And Anne takes the ship of Marie
      And Anne puts 6 figures aboard the prize
      And Anne lets Marie's crew go
      And Anne's party comes under fire
      And Anne's party fails its morale test
      And Anne's party is not denied quarter
      And Anne rolls 6, 6
      Then Anne's party is surrendering
      When Marie takes the prize of Anne's party
      And Marie's crew mans a ship
      Then Marie has a ship
      And Marie has 0 other ships
      And Anne has 0 other ships

    Scenario: A prize that is left empty is there for the taking
      When Anne gains another ship
      And Anne puts 4 figures aboard the prize
      And Marie takes an unmanned ship from Anne
      Then the move is refused under pyrates.setup.further-bases
      When Anne's party leaves its prize
      And Marie takes an unmanned ship from Anne
      Then Marie has 1 other ship
      And Anne has a ship

    Scenario: A crew whose ship has sunk marches like a party
      When Marie's crew loses its base
      And Marie's crew moves boldly
      Then Marie has no base
      And Marie's crew has moved boldly this turn

    Scenario: Fugitives are safe aboard a prize
      When Anne gains another ship
      And Anne puts 4 figures aboard the prize
      And Anne sends out a party of 5 figures
      Given Anne's second party is fleeing
      When Anne's second party joins Anne's party
      Then Anne's party has 9 figures
      And Anne's party is steady

    Scenario: A stronghold that is given is manned, and a prize sails with no MA counted
      When Marie's crew yields to Anne
      And Anne takes the ship of Marie
      And Anne gains another stronghold
      And Anne sends out a party of 4 figures
      And Anne's party mans a ship
      And Anne's party sails
      Then Anne has 1 other stronghold
      And Anne's party is manning a ship

    Scenario: A crew with no ship makes for its player's other one
      When Marie gains another ship
      And Marie's crew loses its base
      Given Marie's crew is fleeing
      When Marie's crew moves boldly toward home
      Then Marie's crew has moved this turn
