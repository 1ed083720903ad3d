Feature: What a Pirate gains and loses

  Background:
    Given a game of Dead Reckoning
    When Anne joins the game
    And Marie joins the game
    Given island 1 has 3 slots
    And Anne is at island 1
    And Marie is at island 1
    And Marie has 1 permanent cube on island 1
    And the first cube on island 1 belongs to Marie
    And the second cube on island 1 belongs to Marie
    And Marie is a Pirate

  @reckoning.pirate.stay-pirate
  Rule: A Pirate stays one until the game ends or the ship sinks.

    Scenario: No turning back
      When Marie returns to Merchant Mode
      Then the move is refused under reckoning.pirate.stay-pirate

    Scenario: Nor does the harbor or a new turn change it
      When Marie sails to the harbor
      And the turn ends
      Then Marie is a Pirate

    Scenario: A Merchant has nothing to give up
      When Anne returns to Merchant Mode
      Then Anne is in Merchant Mode

  @reckoning.pirate.sunk
  Rule: A Pirate whose ship sinks suffers the usual losses, and returns to Merchant Mode.

    Scenario: Sunk
      When Marie takes 5 damage
      Then Marie is in Merchant Mode
      And Marie is in the harbor
      And Marie has 10 coins in the harbor

    Scenario: Nearly
      When Marie takes 4 damage
      Then Marie is a Pirate

  @reckoning.pirate.no-influence
  Rule: A Pirate cannot place influence cubes.

    Scenario: Not even on her own island
      When Marie gains 1 influence
      And Marie places a cube
      Then the move is refused under reckoning.pirate.no-influence

  @reckoning.pirate.no-merchant-purchases
  Rule: A Pirate cannot spend cargo on a Merchant's advancement.

    Scenario: Though she has the cargo
      When Marie gains 3 cargo
      And Marie buys a Merchant advancement for 2 cargo
      Then the move is refused under reckoning.pirate.no-merchant-purchases

    Scenario: Any other advancement is open to her
      When Marie gains 3 cargo
      And Marie buys an ordinary advancement for 2 cargo
      Then Marie has 1 cargo aboard

  @reckoning.pirate.combat-bonus
  Rule: In any battle, a Pirate adds [1] cube for each pirate ability used from the ship or crew cards.

    Background:
      Given Anne has 2 pirate abilities
      And Marie has 2 pirate abilities

    Scenario: Attacking
      When Marie attacks Anne with 1 pirate ability
      Then the attack has 2 cubes
      When Marie uses 1 pirate ability in the battle
      Then the attack has 3 cubes

    Scenario: Defending
      When Anne attacks Marie with 1 pirate ability
      And Marie uses 2 pirate abilities in the battle
      Then the defense has 3 cubes

    Scenario: A player in Merchant Mode gets none
      When Anne attacks Marie with 2 pirate abilities
      Then the attack has 1 cube

    Scenario: Anyone does, if read that way
      Given the table reads reckoning.pirate.who-gets-bonus as anyone
      When Anne attacks Marie with 2 pirate abilities
      Then the attack has 3 cubes

    Scenario: An onlooker
      When Anne attacks a Merchant
      And Marie uses 1 pirate ability in the battle
      Then the move is refused under reckoning.base.battle

    Scenario: A Letter of Marque comes from neither ship nor crew
      Given a game of Dead Reckoning with Letters of Marque
      When Anne joins the game
      And Anne sails to the open sea
      And Anne gains a Letter of Marque from Empire A
      Given Anne is a Pirate
      When Anne attacks a Merchant of Empire B under the letter
      Then the attack has 1 cube

  @reckoning.pirate.load-and-unload
  Rule: At an island that he controls, a Pirate may only load and unload cargo, coin and Prime Cargo.

    Scenario: Loading and unloading
      Given island 1 holds 2 Prime Cargo
      And Marie has 1 coin aboard
      When Marie loads 2 Prime Cargo
      And Marie unloads 1 coin
      Then Marie has 2 Prime Cargo aboard
      And island 1 holds 1 coin
      And island 1 holds 0 Prime Cargo

    Scenario: No building
      When Marie builds a fort
      Then the move is refused under reckoning.pirate.load-and-unload

    Scenario: No producing
      When Marie produces 1 cargo
      Then the move is refused under reckoning.pirate.load-and-unload

  @reckoning.pirate.cannot-defend-island
  Rule: A Pirate's ship cannot help to defend an island that he controls.

    Scenario: Its fort
      Given island 1 has a fort
      When Anne attacks the fort
      And Marie defends the fort
      Then the move is refused under reckoning.pirate.cannot-defend-island

    Scenario: Its Port is raided without a pause
      Given Anne is a Pirate
      And Anne has 1 influence
      When Anne raids the port with 1 influence
      Then island 1 has 1 cube on its track

  @reckoning.pirate.no-island-help
  Rule: An island that a Pirate controls adds nothing to his ship's defense.

    Scenario: Under her own fort
      Given island 1 has a fort
      When Anne attacks Marie
      Then the defense has 1 cube
