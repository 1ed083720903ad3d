Feature: Fugitives and their friends

  Background:
    Given a game of The Deep Blue Sea with Parley
    And Anne commands a crew of 20
    And Marie commands a crew of 20
    And Anne's party is 8 figures led by nobody
    And Anne's party is fleeing
    And Anne's second party is 10 figures led by an officer

  @pyrates.morale.panic-spreads
  Rule: When fleeing figures come within [4] inches of a friendly party, it tests, and flees too if it fails.

    Scenario: The panic is catching
      When Anne's party flees to 4 inches from its other party
      And Anne rolls 3
      Then Anne's second party is fleeing
      And Anne's second party is led by nobody

    Scenario: Five inches off, they do not notice
      When Anne's party flees to 5 inches from its other party
      Then Anne's second party is steady
      And Anne's party is fleeing

    Scenario: An ally's party catches it too
      Given Marie's party is 6 figures led by an officer
      And Anne is cooperating with Marie
      When Anne's party flees to 4 inches from Marie's party
      And Marie rolls 3
      Then Marie's party is fleeing

    Scenario: An enemy's does not
      Given Marie's party is 6 figures led by an officer
      When Anne's party flees past Marie's party
      Then the move is refused under pyrates.morale.panic-spreads

    Scenario: With three parties out, the friends have to be named
      Given Anne's third party is 6 figures led by an officer
      When Anne's party flees to 2 inches from its other party
      Then the move is refused under pyrates.morale.panic-spreads
      When Anne's party flees past Anne's third party
      And Anne rolls 3
      Then Anne's third party is fleeing
      And Anne's second party is steady

  @pyrates.morale.rally-on-friends
  Rule: If that party holds, the fugitives rally with no roll and join it.

    Scenario: One party of eighteen
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 4
      Then Anne's second party has 18 figures
      And Anne's second party is steady
      And Anne's party has 0 figures

    Scenario: Allies make one party of fourteen, which may dissent, and part again
      Given Marie's party is 6 figures led by an officer
      And Anne is bound by treaty to Marie
      When Anne's party flees past Marie's party
      And Marie rolls 4
      Then Marie's party is 14 figures led by an officer
      And Anne's party has 8 figures with an ally
      When Anne's party takes back 8 figures from Marie's party
      And Marie rolls 2, 3
      Then Anne's party has 8 figures
      And Anne's party is steady
      And Marie's party has 6 figures
      And Marie's party began with 6 figures

  @pyrates.morale.merged-leader
  Rule: The larger group's leader leads them all. If it has none, the smaller group's does.

    Scenario: The larger group has no leader
      Given Anne's party has 11 figures
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 4
      Then Anne's second party is 21 figures led by an officer

    Scenario: Only the fugitives have a leader
      Given Anne's party is led by an officer
      And Anne's second party is led by nobody
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 5
      Then Anne's second party is 18 figures led by an officer

    Scenario: The Captain comes with the smaller group, and follows the officer
      Given Anne's party is 8 figures led by the Captain
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 4
      Then Anne's second party is 18 figures led by an officer
      And Anne's second party is escorting the Captain
      And Anne's second party has 0 spare officers
      When Anne's second party moves boldly
      And Anne rolls 1, 2, 3, 4, 5, 6
      Then Anne's second party has dissented this turn

    Scenario: The fugitives are the more, and their officer leads the Captain's group too
      Given Anne's party is 11 figures led by an officer
      And Anne's second party is 10 figures led by the Captain
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 3
      Then Anne's second party is 21 figures led by an officer
      And Anne's second party is escorting the Captain

    Scenario: The Captain has the larger group
      Given Anne's party is 11 figures led by the Captain
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 4
      Then Anne's second party is 21 figures led by the Captain
      And Anne's second party has 1 spare officer

    Scenario: A Captain who follows still steadies them, and takes over when the officer is deposed
      Given Anne's party is 8 figures led by the Captain
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 4
      And Anne's second party is terrified
      And Anne rolls 3
      Then Anne's second party is steady
      When Anne's second party is terrified
      And Anne rolls 2
      And Anne rolls 6, 6
      And the Captain takes over Anne's second party
      Then Anne's second party is led by the Captain
      And Anne has 0 dog points

    Scenario: At home he commands again
      Given Anne's party is 8 figures led by the Captain
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 4
      And Anne's second party returns home
      Then Anne's crew is 38 figures led by the Captain
      And Anne's crew has 2 spare officers
      And Anne's crew is not escorting the Captain

    Scenario: He falls while he follows
      Given Anne's party is 8 figures led by the Captain
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 4
      And Anne's second party loses the Captain
      And the leader of Anne's second party succeeds
      Then Anne's second party is led by the Captain
      And Anne has 2 dog points

  @pyrates.morale.split-again
  Rule: The joined party may split in the next Action phase. If it is too large, it rolls for dissent first.

    Scenario: Eighteen roll six dice to split
      Given Anne's second party has 1 spare officer
      And Anne has the initiative
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 4
      And Anne's second party splits off 8 figures
      Then the move is refused under pyrates.morale.split-again
      When Anne passes
      And Marie passes
      And the clock ticks
      And the top card is a heart
      And Anne's second party splits off 8 figures
      And Anne rolls 2, 2, 3, 4, 5, 6
      Then Anne's party is 8 figures led by an officer
      And Anne's second party has 10 figures

    Scenario: The Captain leads his own away again
      Given Anne's party is 8 figures led by the Captain
      When Anne's party flees to 3 inches from its other party
      And Anne rolls 4
      And Anne's second party splits off 8 figures
      And Anne rolls 2, 2, 3, 4, 5, 6
      Then Anne's party is 8 figures led by the Captain
      And Anne's second party is not escorting the Captain

  @pyrates.morale.safe-home
  Rule: A broken party has its morale back, with no roll, on reaching its base.

    Scenario: Safe aboard
      When Anne's party returns home
      Then Anne's crew has 28 figures
      And Anne's crew is steady

  @pyrates.morale.panicked-home
  Rule: If the base is in a panic too, the party cowers there with the rest until they rally.

    Scenario: No comfort at home
      Given Anne's crew is cowering
      When Anne's party returns home
      Then Anne's crew has 28 figures
      And Anne's crew is cowering

    Scenario: There is no joining a crew that has left the ship
      Given Anne's crew is taking to the boats
      When Anne's party returns home
      Then the move is refused under pyrates.parties.reabsorbed
