Feature: Locations

  Background:
    Given a game of Merchants & Marauders
    And Anne is an English captain in a frigate
    And Anne is at sea off Tortuga

  @merchants.base.loc-actions
  Rule: Visiting a location and raiding it are an action each, taken at sea in its sea-zone with no Scouting roll.
    A location has its sea-zone's nation, but natives and pirate havens are neutral.

    Background:
      Given there is a prison off Tortuga

    Scenario: A visit and a raid are two actions
      Given Marie is a French captain in a flute
      When round 1 begins
      And Anne visits the prison
      And Anne raids the prison
      Then the turn has 1 action left

    Scenario: Not from the port
      Given Anne is in port at Tortuga
      When Anne visits the prison
      Then the move is refused under merchants.base.loc-actions

    Scenario: Only what is there
      When Anne visits the town
      Then the move is refused under merchants.base.loc-actions

    Scenario: Scouting ends the visit
      Given the Dutch navy is at sea off Tortuga
      And Anne has Scouting 2
      When Anne visits the prison
      And Anne scouts for the Dutch navy
      And Anne rolls 0 skulls
      And Anne ransoms a specialist
      Then the move is refused under merchants.base.loc-actions

    Scenario: Sailing on ends the visit
      When Anne visits the prison
      And Anne sails to Nassau
      And Anne ransoms a specialist
      Then the move is refused under merchants.base.loc-actions

    Scenario: A battle ends the visit
      Given the small pirate is at sea off Tortuga
      When Anne visits the prison
      Given the small pirate is attacking Anne
      When Anne escapes
      And Anne ransoms a specialist
      Then the move is refused under merchants.base.loc-actions

    Scenario: So does the loss of the location
      When Anne visits the prison
      Given there is no location off Tortuga
      Then Anne is visiting no location
      When Anne ransoms a specialist
      Then the move is refused under merchants.base.loc-actions

  @merchants.base.loc-missionary
  Rule: A missionary clears one nation's bounties for [3] gold each.
    A raid on it has strength [strength: 3], and its hits are ignored.

    Background:
      Given there is a missionary off Tortuga

    Scenario: Two bounties forgiven
      When Anne earns 2 Dutch bounties
      And Anne visits the missionary
      And Anne buys a pardon from the Netherlands
      Then Anne has 4 gold
      And Anne is not a pirate

    Scenario: The missionary does not shoot back
      When Anne raids the missionary
      And the cards show 0 escapes
      And the cards deal Anne 3 hits to hull
      Then the raid draws 3 cards
      And Anne has 0 damage to hull

  @merchants.base.loc-natives @unconfirmed
  Rule: For [1] cargo card, natives repair all damage but that to the crew. A raid on them has strength [strength: 4].

    Background:
      Given there are natives off Tortuga

    Scenario: Rum for repairs
      Given Anne carries 2 rum
      And Anne has 2 damage to hull
      And Anne has 1 damage to crew
      When Anne visits the natives
      And Anne barters rum for repairs
      Then Anne carries 1 rum
      And Anne has 0 damage to hull
      And Anne has 1 damage to crew

    Scenario: The strength of natives
      When Anne raids the natives
      Then the raid draws 4 cards

    Scenario: They take a Slaves card like any other
      Given a game of Merchants & Marauders with the slavery expansion
      And Anne is an English captain in a frigate
      And Anne is at sea off Tortuga
      And there are natives off Tortuga
      And Anne holds 1 Slaves card
      When Anne takes 1 hit to masts
      And Anne visits the natives
      And Anne barters a Slaves card for repairs
      Then Anne has 0 damage to masts
      And Anne holds 0 Slaves cards

    Scenario: But not a card that was shot away
      Given a game of Merchants & Marauders
      And Anne is an English captain in a frigate
      And Anne is at sea off Tortuga
      And there are natives off Tortuga
      And Anne carries 1 rum
      When Anne takes 3 hits to cargo
      And Anne visits the natives
      And Anne barters rum for repairs
      Then the move is refused

  @merchants.base.loc-pirate-haven
  Rule: A pirate haven gives a pirate a rumor and recruits for nothing. A raid on it has strength [strength: 4].

    Background:
      Given there is a pirate haven off Tortuga

    Scenario: A pirate is welcome
      Given Anne has 2 damage to crew
      When Anne earns 1 Dutch bounty
      And Anne visits the pirate haven
      And Anne recruits
      Then Anne holds a rumor
      And Anne has 3 crew left
      And Anne has 10 gold

    Scenario: A haven is no port
      When Anne earns 1 Dutch bounty
      And Anne visits the pirate haven
      And Anne buys grapeshot
      Then the move is refused under merchants.base.loc-pirate-haven

    Scenario: An honest captain is not
      When Anne visits the pirate haven
      Then the move is refused under merchants.base.loc-pirate-haven

    Scenario: The strength of a haven
      When Anne raids the pirate haven
      Then the raid draws 4 cards
      And Anne is not a pirate

    Scenario: A captain who turns traitor is no longer served at the haven
      Given a game of Merchants & Marauders with Piracy 2.0, Simultaneous Turns and Free Trade
      And there is a pirate haven off Port Royal
      When Anne starts in Port Royal as a Dutch captain in a sloop, with 1 Dutch bounty
      And Marie starts in Port Royal as a Dutch captain in a sloop, with 1 Dutch bounty
      And Anne leaves port
      And Marie leaves port
      Given Marie has found Anne
      When Anne visits the pirate haven
      And Anne trades with Marie
      And Anne attacks Marie
      And Marie escapes
      And Anne takes 1 hit to crew
      And Anne recruits
      Then the move is refused

  @merchants.base.loc-prison
  Rule: A prison releases a specialist for [5] gold.
    A raid on it has strength [strength: 4], and frees one for nothing if it succeeds.

    Background:
      Given there is a prison off Tortuga

    Scenario: A ransom
      When Anne visits the prison
      And Anne ransoms a specialist
      Then Anne has 1 specialist
      And Anne has 5 gold

    Scenario: A jailbreak
      When Anne raids the prison
      Then the raid draws 4 cards
      When the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 4 gold
      Then Anne has 1 specialist

  @merchants.base.loc-town @unconfirmed
  Rule: A town offers any one port activity, with [4] cards for a buyer.
    It has no demand, mod, mission or stash, and the port's special text does not reach it.
    A raid on it has strength [strength: 5].

    Background:
      Given there is a town off Tortuga

    Scenario: A small market
      When Anne visits the town
      And Anne looks at the goods
      And Anne buys 1 rum of 1 on offer
      Then Anne is offered 4 cards

    Scenario: Repairs to two tracks are one activity
      Given Anne has 1 damage to hull
      And Anne has 1 damage to masts
      When Anne visits the town
      And Anne repairs 1 hull
      And Anne repairs 1 masts
      Then Anne has 6 gold

    Scenario: The port's mod is not sold in the town
      When Anne visits the town
      And Anne buys hammocks
      Then the move is refused under merchants.base.port-mod

    Scenario: No second activity
      When Anne visits the town
      And Anne looks at the goods
      And Anne asks for a rumor
      Then the move is refused under merchants.base.loc-town

    Scenario: The strength of a town
      When Anne raids the town
      Then the raid draws 5 cards

  @merchants.base.loc-trade-station
  Rule: At a trade station a non-pirate may either sell goods or buy from [6] cards.
    A raid on it has strength [strength: 5].

    Background:
      Given there is a trade station off Tortuga

    Scenario: Buying
      When Anne visits the trade station
      And Anne looks at the goods
      Then Anne is offered 6 cards

    Scenario: Selling, and then no buying
      Given Anne carries 2 rum
      When Anne visits the trade station
      And Anne sells 2 rum
      Then Anne has 16 gold
      When Anne looks at the goods
      Then the move is refused under merchants.base.loc-trade-station

    Scenario: No trade with pirates
      When Anne earns 1 Dutch bounty
      And Anne visits the trade station
      Then the move is refused under merchants.base.loc-trade-station

    Scenario: The strength of a trade station
      When Anne raids the trade station
      Then the raid draws 5 cards

    Scenario: Nor one who turns pirate during the visit
      Given a game of Merchants & Marauders
      And Anne is an English captain in a frigate
      And Anne is at sea off Tortuga
      And there is a trade station off Tortuga
      And Anne carries 1 rum
      When Anne visits the trade station
      And Anne earns 1 French bounty
      And Anne sells 1 rum
      Then the move is refused under merchants.base.loc-trade-station

  @merchants.base.loc-naval-fort @unconfirmed
  Rule: At a naval fort a non-pirate may summon the navy of its nation, or move it to a neighbouring sea-zone.
    A raid on it has strength [strength: 6].

    Background:
      Given there is a naval fort off Tortuga

    Scenario: The navy is summoned
      Given the French navy is at sea off Trinidad
      When Anne visits the naval fort
      And Anne orders the navy to Tortuga
      Then the French navy is at sea off Tortuga

    Scenario: The navy is moved along
      Given the French navy is at sea off Trinidad
      When Anne visits the naval fort
      And Anne orders the navy to Caracas
      Then the French navy is at sea off Caracas

    Scenario: But not across the map
      Given the French navy is at sea off Trinidad
      When Anne visits the naval fort
      And Anne orders the navy to Havana
      Then the move is refused under merchants.base.loc-naval-fort

    Scenario: A fort takes no orders from pirates
      When Anne earns 1 Dutch bounty
      And Anne visits the naval fort
      Then the move is refused under merchants.base.loc-naval-fort

    Scenario: The strength of a fort
      When Anne raids the naval fort
      Then the raid draws 6 cards

    Scenario: No orders from one who turns pirate during the visit
      Given a game of Merchants & Marauders
      And Anne is an English captain in a frigate
      And Anne is at sea off Tortuga
      And there is a naval fort off Tortuga
      And the French navy is at sea off Havana
      When Anne visits the naval fort
      And Anne earns 1 Dutch bounty
      And Anne orders the navy to Tortuga
      Then the move is refused under merchants.base.loc-naval-fort

  @merchants.base.loc-reef
  Rule: A visitor to a reef risks the hull for cargo, rumors, weapons or crew. A reef cannot be raided.

    Background:
      Given there is a reef off Tortuga

    Scenario: A search
      When Anne visits the reef
      And Anne takes 1 hit to hull
      Then Anne has 2 hull left

    Scenario: Nothing to raid
      When Anne raids the reef
      Then the move is refused under merchants.base.loc-reef
