Feature: Raiding a Port

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    Given island 1 has 3 slots
    And Anne is at island 1
    And Anne is a Pirate
    And Anne has 4 influence
    And Anne has 2 pirate abilities
    And Marie has 1 permanent cube on island 1
    And the first cube on island 1 belongs to Marie
    And the second cube on island 1 belongs to Marie

  @reckoning.raid.port
  Rule: An island with at least [1] permanent cube is a Port.

    Scenario: One permanent cube
      When Anne raids the port with 1 influence
      Then island 1 is a Port
      And Anne has 1 loot to choose

    Scenario: Only cubes on the track
      Given Marie has 0 permanent cubes on island 1
      When Anne raids the port with 1 influence
      Then the move is refused under reckoning.raid.port
      And island 1 is not a Port

  @reckoning.raid.replaces-influence
  Rule: A Pirate's influence is spent on Raiding a Port, in place of placing cubes.

    Scenario: It is spent
      When Anne raids the port with 1 influence
      Then Anne has 3 influence

    Scenario: No more than she has
      When Anne raids the port with 5 influence
      Then the move is refused under reckoning.raid.replaces-influence

    Scenario: Not in Merchant Mode
      Given Anne is in Merchant Mode
      When Anne raids the port with 1 influence
      Then the move is refused under reckoning.raid.replaces-influence

    Scenario: It is declared first, and its influence is named afterwards
      When Anne raids the port
      Then island 1 has 2 cubes on its track
      When Anne raids the port with 2 influence
      Then Anne has 2 influence
      And Anne has 2 loot to choose

    Scenario: A pirate ability cannot open a raid
      When Anne raids the port with 0 influence and 1 pirate ability
      Then the move is refused under reckoning.raid.replaces-influence

    Scenario: It can, if read that way
      Given the table reads reckoning.raid.pirate-ability-alone as either-ability
      When Anne raids the port with 0 influence and 1 pirate ability
      Then Anne has 1 loot to choose

  @reckoning.raid.not-own-port
  Rule: A Pirate cannot Raid a Port that he controls.

    Scenario: Four cubes to three
      Given Anne has 4 permanent cubes on island 1
      When Anne raids the port with 1 influence
      Then the move is refused under reckoning.raid.not-own-port

    Scenario: Three cubes each
      Given Anne has 3 permanent cubes on island 1
      When Anne raids the port with 1 influence
      Then Anne has 1 loot to choose

  @reckoning.raid.own-cubes-allowed
  Rule: He may Raid a Port that merely has cubes of his in it.

    Background:
      Given the first cube on island 1 belongs to Anne
      And the third cube on island 1 belongs to Marie

    Scenario: Her own cube goes first, and pays
      When Anne raids the port with 1 influence
      Then the first slot on island 1 is empty
      And Anne has 1 loot to choose

    Scenario: It is passed over, if read that way
      Given the table reads reckoning.raid.own-cubes as skip-own
      When Anne raids the port with 1 influence
      Then the first cube on island 1 belongs to Anne
      And the second slot on island 1 is empty

    Scenario: The raid goes on though it gives her control
      Given Anne has 3 permanent cubes on island 1
      And the first cube on island 1 belongs to Marie
      When Anne raids the port with 3 influence
      Then Anne has 3 loot to choose

    Scenario: It stops there, if read that way
      Given the table reads reckoning.raid.own-cubes as stop-on-control
      And Anne has 4 permanent cubes on island 1
      And Marie has 2 permanent cubes on island 1
      And the first cube on island 1 belongs to Marie
      When Anne raids the port with 3 influence
      Then Anne has 2 loot to choose
      And Anne controls island 1

    Scenario: Read strictly, the same raid takes all three
      Given Anne has 4 permanent cubes on island 1
      And Marie has 2 permanent cubes on island 1
      And the first cube on island 1 belongs to Marie
      When Anne raids the port with 3 influence
      Then Anne has 3 loot to choose

  @reckoning.raid.forts-first
  Rule: A fort or garrison must be destroyed before its island is Raided.

    Scenario: A fort
      Given island 1 has a fort
      When Anne raids the port with 1 influence
      Then the move is refused under reckoning.raid.forts-first
      When Anne attacks the fort
      And the tower shows 3 crowns to 2
      And Anne raids the port with 1 influence
      Then Anne has 1 loot to choose

    Scenario: A garrison
      Given island 1 has a garrison
      When Anne raids the port with 1 influence
      Then the move is refused under reckoning.raid.forts-first

    Scenario: An outpost is no guard
      Given island 1 has an outpost
      When Anne raids the port with 1 influence
      Then Anne has 1 loot to choose

  @reckoning.raid.remove-cubes
  Rule: Each influence used in a Raid removes [1] cube.

    Scenario: One
      When Anne raids the port with 1 influence
      Then island 1 has 1 cube on its track

  @reckoning.raid.bonus-removal
  Rule: Each pirate ability used in a Raid removes [1] more.

    Scenario: One and one
      Given the third cube on island 1 belongs to Marie
      When Anne raids the port with 1 influence and 1 pirate ability
      Then island 1 has 1 cube on its track

  @reckoning.raid.battle-or-raid
  Rule: In one turn, a pirate ability serves in a battle or in a Raid, but not in both.

    Scenario: Both went on the garrison
      Given island 1 has a garrison
      When Anne attacks the garrison with 2 pirate abilities
      And the tower shows 2 crowns to 0
      And Anne raids the port with 1 influence and 1 pirate ability
      Then the move is refused under reckoning.raid.battle-or-raid

    Scenario: One for each
      Given island 1 has a garrison
      When Anne attacks the garrison with 1 pirate ability
      And the tower shows 2 crowns to 0
      And Anne raids the port with 1 influence and 1 pirate ability
      Then Anne has 2 loot to choose

    Scenario: Those that stay in the raid cannot also fight its defender
      Given Marie is at island 1
      When Anne raids the port with 1 influence and 2 pirate abilities
      And Marie defends the port
      And Anne uses 1 pirate ability in the battle
      Then the move is refused under reckoning.raid.battle-or-raid

    Scenario: One is turned on the defender, and so removes no cube
      Given Marie is at island 1
      And the third cube on island 1 belongs to Marie
      When Anne raids the port with 1 influence and 2 pirate abilities
      And Marie defends the port
      And Anne diverts 3 pirate abilities to the battle
      Then the move is refused under reckoning.merchant.defend-port
      When Anne diverts 1 pirate ability to the battle
      Then the attack has 2 cubes
      When the tower shows 1 crown to 0
      Then Anne has 2 loot to choose

  @reckoning.raid.plunder
  Rule: Each non-permanent cube that is removed puts [1] cargo or coin aboard, as the raider chooses.

    Background:
      When Anne raids the port with 2 influence

    Scenario: One of each
      Then Anne has 2 loot to choose
      When Anne plunders 1 cargo
      And Anne plunders 1 coin
      Then Anne has 1 cargo aboard
      And Anne has 1 coin aboard

    Scenario: No more than that
      When Anne plunders 3 coins
      Then the move is refused under reckoning.raid.plunder

    Scenario: It is chosen before she sails
      When Anne sails to the harbor
      Then the move is refused under reckoning.base.one-thing-at-a-time

  @reckoning.raid.bottom-to-top
  Rule: The non-permanent cubes go first, from the bottom of the track upward.

    Scenario: The lowest
      When Anne raids the port with 1 influence
      Then the first slot on island 1 is empty
      And the second cube on island 1 belongs to Marie
      And Marie has 1 permanent cube on island 1
