Feature: Pirate Fort: holding and losing it

  Background:
    Given a game of Merchants & Marauders with Raid a Port, Investment, Piracy 2.0 and Pirate Fort
    And Anne is an English captain in a frigate
    And Anne hails from Nassau
    And Anne is at sea off Havana
    And Havana is neutral
    And there is a pirate fort off Havana

  @merchants.fort.counts-as-haven
  Rule: Except as these rules say, a pirate fort is treated as a pirate haven.

    Scenario: A pirate is welcome
      When Anne earns 1 Dutch bounty
      And Anne visits the pirate fort
      Then Anne is visiting the pirate haven

    Scenario: An honest captain is not
      When Anne visits the pirate fort
      Then the move is refused under merchants.base.loc-pirate-haven

    Scenario: A pirate who raids it breaks the treaty
      When Anne earns 1 Dutch bounty
      And Anne raids the pirate fort
      Then Anne is a traitor

    Scenario: A traitor is turned away
      When Anne earns 1 Dutch bounty
      Given Anne is a traitor
      When Anne visits the pirate fort
      Then the move is refused under merchants.piracy.traitor-haven-ban

  @merchants.fort.strength
  Rule: A pirate fort has strength [6].

    Scenario: Six cards
      When Anne raids the pirate fort
      Then the raid draws 6 cards

    Scenario: A haven has four
      Given there is no pirate fort off Havana
      And there is a pirate haven off Havana
      When Anne raids the pirate haven
      Then the raid draws 4 cards

  @merchants.fort.move-npc-pirate
  Rule: On each visit, the visitor may also move one NPC pirate into a sea-zone next to its own.

    Background:
      Given the small pirate is at sea off Nassau
      When Anne earns 1 Dutch bounty

    Scenario: One move a visit
      When Anne visits the pirate fort
      And Anne orders the small pirate to Havana
      Then the small pirate is at sea off Havana
      When Anne orders the small pirate to Nassau
      Then the move is refused under merchants.fort.move-npc-pirate

    Scenario: Too far
      When Anne visits the pirate fort
      And Anne orders the small pirate to Trinidad
      Then the move is refused under merchants.fort.move-npc-pirate

    Scenario: Not without a visit
      When Anne orders the small pirate to Havana
      Then the move is refused under merchants.fort.move-npc-pirate

    Scenario: A visitor who has turned traitor gives no orders
      Given the small pirate is at sea off Nassau
      When Anne earns 1 Dutch bounty
      And Anne visits the pirate fort
      Given Anne is a traitor
      When Anne orders the small pirate to Havana
      Then the move is refused

  @merchants.fort.cannot-move-traitor
  Rule: A visitor cannot move an NPC pirate who is a traitor.

    Scenario: A traitor takes no orders
      Given the small pirate is at sea off Nassau
      And the small pirate is a traitor
      When Anne earns 1 Dutch bounty
      And Anne visits the pirate fort
      And Anne orders the small pirate to Havana
      Then the move is refused under merchants.fort.cannot-move-traitor

  @merchants.fort.traitors-no-scouting
  Rule: Where a pirate fort stands, NPC traitors do not scout for captains.

    Background:
      Given the small pirate is at sea off Havana
      And the small pirate has Scouting 1

    Scenario: A traitor keeps off
      Given the small pirate is a traitor
      When the small pirate scouts for Anne
      Then the move is refused under merchants.fort.traitors-no-scouting

    Scenario: Any other pirate scouts
      When the small pirate scouts for Anne
      And the small pirate rolls skull
      Then the small pirate has found Anne

  @merchants.fort.man-o-war
  Rule: A pirate fort is removed when a navy's man-o-war sails into its sea-zone.

    Background:
      Given the Spanish navy is at sea off Nassau

    Scenario: In wartime the navy sails a man-o-war
      Given Spain and France are at war
      When the Spanish navy sails to Havana
      Then there is no location off Havana

    Scenario: A frigate does no harm
      When the Spanish navy sails to Havana
      Then there is a pirate fort off Havana

    Scenario: Nor does a pirate man-o-war
      Given the large pirate is at sea off Nassau
      And the large pirate sails a man-o-war
      When the large pirate sails to Havana
      Then there is a pirate fort off Havana

  @merchants.fort.zone-rejoins
  Rule: A pirate fort is removed when its sea-zone passes to a nation.

    Scenario: Its own sea-zone
      When Havana turns French
      Then there is no location off Havana

    Scenario: Another sea-zone
      When Nassau turns French
      Then there is a pirate fort off Havana

  @merchants.fort.betrayal
  Rule: A pirate who causes either removal turns traitor.

    Scenario: A pirate claims the port
      Given Anne is in port at Havana
      And Anne has Influence 1
      When Anne earns 1 Dutch bounty
      And Anne invests and claims the port
      And Anne rolls skull
      Then Anne is a traitor

    Scenario: An honest captain claims it
      Given Anne is in port at Havana
      And Anne has Influence 1
      When Anne invests and claims the port
      And Anne rolls skull
      Then Anne is not a traitor
      And there is no pirate fort off Havana

    Scenario: A pirate sends the man-o-war
      Given the Spanish navy is at sea off Nassau
      And Spain and France are at war
      When Anne earns 1 Dutch bounty
      And Anne sends the Spanish navy to Havana
      Then Anne is a traitor

    Scenario: A privateer wins the port for his nation
      Given Anne has Influence 1
      And Anne is a privateer for France
      When Anne earns 1 Dutch bounty
      And Anne raids the port
      And the cards show 0 escapes
      And Anne leads the assault
      And Anne loots 3 gold
      And Anne liberates the port
      And Anne rolls skull
      Then there is no pirate fort off Havana
      And Anne is a traitor
