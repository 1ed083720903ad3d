Feature: Setting out and coming home

  Background:
    Given a game of The Deep Blue Sea with Parley
    And Anne commands a crew of 20
    And Marie commands a crew of 20
    And Anne's crew has 2 spare officers

  @pyrates.parties.form
  Rule: Figures picked from the crew, under the Captain or an officer, make a party. It acts as a unit of its own.

    Scenario: A shore party
      When Anne's party sets out with 8 figures under an officer
      Then Anne's party is 8 figures led by an officer
      And Anne's crew has 12 figures
      And Anne's crew has 1 spare officer

    Scenario: As many parties as there are officers
      Given Anne's crew has 3 spare officers
      When Anne's party sets out with 4 figures under an officer
      And Anne's second party sets out with 4 figures under an officer
      And Anne's third party sets out with 4 figures under an officer
      Then Anne's crew has 8 figures
      When Anne's fourth party sets out with 4 figures under an officer
      Then the move is refused under pyrates.parties.form

  @pyrates.parties.one-leader
  Rule: A party may have several officers, but just one of them leads, and as a rule it needs him in order to act.

    Scenario: A second officer only follows
      When Anne's party sets out with 8 figures under an officer
      And another officer goes with Anne's party
      Then Anne's party is 8 figures led by an officer
      And Anne's party has 1 spare officer
      And Anne's crew has 0 spare officers

  @pyrates.parties.acting-captain
  Rule: A Captain who leads a party away from a manned base leaves an officer as Acting-Captain, with all of his
    authority.

    Scenario: The mate takes over
      When Anne's party sets out with 8 figures under the Captain
      Then Anne's crew is led by an Acting-Captain
      And Anne's crew has 1 spare officer

    Scenario: There is nobody to leave
      Given Anne's crew has 0 spare officers
      When Anne's party sets out with 8 figures under the Captain
      Then the move is refused under pyrates.parties.acting-captain

  @pyrates.parties.all-ashore
  Rule: A crew that goes out as a body needs no Acting-Captain. It may leave a guard, or lock up and leave nobody.

    Scenario: They lock the door
      When Anne's party sets out with 20 figures under the Captain
      Then Anne's crew has 0 figures
      And Anne's party has 2 spare officers

    Scenario: Three hands mind the ship
      When Anne's party sets out under the Captain, leaving a guard of 3
      Then Anne's party is 17 figures led by the Captain
      And Anne's party has 2 spare officers
      And Anne's crew is 3 figures led by nobody

    Scenario: Half the crew is no mere guard
      When Anne's party sets out under the Captain, leaving a guard of 10
      Then the move is refused under pyrates.parties.all-ashore

    Scenario: When all go, so does the flag
      Given Anne's crew is flying colours
      When Anne's party sets out with 20 figures under the Captain
      Then Anne's party is flying colours

  @pyrates.parties.reabsorbed
  Rule: A party that gets back to its base becomes part of the crew again, under the Captain.

    Scenario: The Captain is back
      When Anne's party sets out with 8 figures under the Captain
      And Anne's party returns home
      Then Anne's crew is 20 figures led by the Captain
      And Anne's crew has 2 spare officers
      And Anne's party has 0 figures

    Scenario: Two parties meet in the field
      When Anne sends out a party of 5 figures
      And Anne sends out a party of 4 figures
      And Anne's second party joins Anne's party
      Then Anne's party is 9 figures led by an officer
      And Anne's party has 1 spare officer

  @pyrates.parties.new-officer
  Rule: A leader whom a party chose while it was away is kept as an officer.

    Scenario: The elected hand keeps his rank
      Given Anne's party is 8 figures led by nobody
      When Anne's party holds an election
      And Anne rolls 4
      And Anne's party returns home
      Then Anne's crew has 3 spare officers

  @pyrates.parties.six-at-most
  Rule: The table keeps count of six parties a player at one time. This is no rule of the game.

    Scenario: Five officers and the Captain lead six parties
      Given Anne's crew has 6 spare officers
      When Anne sends out a party of 2 figures
      And Anne sends out a party of 2 figures
      And Anne sends out a party of 3 figures
      And Anne sends out a party of 2 figures
      And Anne sends out a party of 2 figures
      And Anne sends out a party of 4 figures under the Captain
      Then Anne's third party is 3 figures led by an officer
      And Anne's sixth party is 4 figures led by the Captain
      And Anne's crew is 5 figures led by an Acting-Captain
      When Anne sends out a party of 2 figures
      Then the move is refused under pyrates.parties.six-at-most
